import { UserError } from '../core/errors.ts';
import { folderName, nameKey } from './names.ts';
import { originOf } from './origin.ts';
import type { Offer } from './types.ts';

const MOST_LISTED = 40;

function pathOf({ source }: Offer): string {
  return originOf(source).replaceAll('\\', '/');
}

/** The part of each offer's path that the others do not share. */
function distinctPaths(offers: readonly Offer[]): string[] {
  const paths = offers.map(pathOf);
  let shared = paths[0]?.replace(/[^/]*$/, '') ?? '';
  for (const path of paths) while (!path.startsWith(shared)) shared = shared.replace(/[^/]*\/$/, '');
  return paths.map((path) => path.slice(shared.length));
}

/** Repositories often repeat a skill in each agent's dot folder. The plain copy stands for those. */
export function withoutCopies(offers: readonly Offer[]): Offer[] {
  const paths = distinctPaths(offers);
  const isTucked = paths.map((path) => /(?:^|\/)(?:\.|node_modules\/)/.test(path));
  const plain = new Set(offers.filter((_, at) => !isTucked[at]).map(({ name }) => nameKey(name)));
  return offers.filter(({ name }, at) => !isTucked[at] || !plain.has(nameKey(name)));
}

export function listOffers(offers: readonly Offer[]): string {
  const paths = distinctPaths(offers);
  const lines = offers
    .slice(0, MOST_LISTED)
    .map(({ name }, at) => `  ${folderName(name)}${paths[at] === name ? '' : `  (${paths[at]})`}`);
  if (offers.length > MOST_LISTED) lines.push(`  and ${offers.length - MOST_LISTED} more`);
  return lines.join('\n');
}

/** The offer that a word means: by its name, or else by the end of its path. */
export function offerNamed(offers: readonly Offer[], word: string): Offer {
  const key = nameKey(word);
  const byName = offers.filter(({ name }) => nameKey(name) === key || nameKey(folderName(name)) === key);
  const paths = distinctPaths(offers);
  const byPath = offers.filter((offer) => nameKey(pathOf(offer)).endsWith(`/${key}`));
  const exact = offers.filter((_, at) => paths[at] === word);
  const matches = [withoutCopies(byName), exact, byPath].filter(({ length }) => length > 0);
  const offer = matches.find(({ length }) => length === 1)?.[0];
  if (offer) return offer;
  if (matches[0]) {
    throw new UserError(`Several skills are named ${word}.`, `Give --skill one's path:\n${listOffers(matches[0])}`);
  }
  throw new UserError(`The source has no skill named ${word}.`, `It holds:\n${listOffers(offers)}`);
}
