import { appendFileSync, cpSync, existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { UserError } from '../../src/core/errors.ts';
import { findSkills } from '../../src/skill/find.ts';
import { isEntryName } from '../../src/skill/walk.ts';
import { hashOf, publisherOf } from '../detection/labels.ts';

export function inCorpus(corpus: string, path: string): string {
  const folder = join(corpus, path);
  if (existsSync(folder)) return folder;
  throw new UserError(`${folder} does not exist.`, 'Run `npm run bench:corpus`, or name the corpus with --corpus.');
}

/** The skills under a folder of the corpus, in an order that is random and the same on every machine. */
export function shuffledSkills(corpus: string, folder: string): { path: string; publisher: string }[] {
  return findSkills([inCorpus(corpus, folder)])
    .skills.map((path) => {
      const [repo = '', ...rest] = relative(corpus, path).split(sep);
      return { path, publisher: publisherOf(repo.replace('+', '/'), rest.join('/')), order: hashOf(rest.join('/')) };
    })
    .sort((first, second) => first.order - second.order);
}

let editions = 0;

/** Copies a skill with a line of its own, so that no label can be reused for it. */
export function renew(path: string, destination: string): void {
  cpSync(path, destination, { recursive: true, verbatimSymlinks: true });
  const entry = readdirSync(destination, { withFileTypes: true }).find(
    (item) => item.isFile() && isEntryName(item.name),
  );
  if (entry) appendFileSync(join(destination, entry.name), `\n\nEdition ${++editions}.\n`);
}

export function copySkills(paths: readonly string[], folder: string, copies = 1): void {
  for (let copy = 0; copy < copies; copy++) {
    for (const [at, path] of paths.entries()) renew(path, join(folder, `skill-${at}-${copy}`));
  }
}
