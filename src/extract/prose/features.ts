import { type Clue, isReason } from './clues.ts';
import type { Passage } from './passages.ts';

/** A skill as the model sees it: what the catalog and the phrases found, and the words of SKILL.md. */
export const GROUPS = ['sign', 'word'] as const;
export type Group = (typeof GROUPS)[number];
export type Features = Readonly<Record<Group, ReadonlyMap<string, number>>>;

/** SKILL.md is `under` each of these numbers of words that it does not reach. */
const LENGTHS = [60, 200, 600];
/** A word of the description counts as this many. */
const DESCRIBED = 3;
/** Keeps the few words of a short skill from counting for too much. */
const LEAST_NORM = 30;

export function signsOf(clue: Clue): string[] {
  const { basis, effect, passage } = clue;
  const { capability, reach, entry } = effect;
  if (basis === 'context') return [entry];
  const listed = passage?.form === 'listing';
  const kind = `${listed ? 'listing' : basis} ${capability}`;
  const signs = [kind, `${kind} ${reach}`];
  if (!isReason(clue) || basis === 'aside') return signs;
  if (basis !== 'hint') signs.push(`stated ${capability}`, `stated ${capability} ${reach}`);
  const source = `${capability} ${reach} by ${entry}`;
  signs.push(listed ? `${source} in a listing` : source);
  if (passage?.place === 'summary') signs.push(`${source} in the summary`);
  return signs;
}

/** One clue of each kind that gives the same signs, with the lines of all of them. */
function kindsOf(clues: readonly Clue[]): Iterable<{ clue: Clue; lines: number[] }> {
  const kinds = new Map<string, { clue: Clue; lines: number[] }>();
  for (const clue of clues) {
    const { basis, effect, passage } = clue;
    const key = `${effect.entry} ${effect.capability} ${effect.reach} ${basis} ${passage?.form} ${passage?.place}`;
    const kind = kinds.get(key);
    if (kind) kind.lines.push(effect.fact.site.line);
    else kinds.set(key, { clue, lines: [effect.fact.site.line] });
  }
  return kinds.values();
}

/** Each sign, and for each capability how many lines and how many entries speak for it. */
function signValues(clues: readonly Clue[]): Map<string, number> {
  const values = new Map<string, number>();
  const tallies = new Map<string, Set<string | number>>();
  const tally = (name: string, items: readonly (string | number)[]): void => {
    const counted = tallies.get(name) ?? new Set();
    for (const item of items) counted.add(item);
    tallies.set(name, counted);
  };
  for (const { clue, lines } of kindsOf(clues)) {
    for (const sign of signsOf(clue)) values.set(sign, 1);
    if (!isReason(clue)) continue;
    const { capability, reach, entry } = clue.effect;
    for (const subject of [capability, `${capability} ${reach}`]) {
      tally(`entries for ${subject}`, [entry]);
      if (clue.passage?.form !== 'listing') tally(`${clue.basis} lines for ${subject}`, lines);
    }
  }
  for (const [name, { size }] of tallies) values.set(name, Math.log1p(size));
  return values;
}

/** A repeated word counts for less each time, and the words of any text for about the same in all. */
function wordValues(passages: readonly Passage[]): Map<string, number> {
  const values = new Map<string, number>();
  for (const { fact, words } of passages) {
    const times = fact.kind === 'prose' && fact.role === 'description' ? DESCRIBED : 1;
    for (const word of words) values.set(word, (values.get(word) ?? 0) + times);
  }
  let squares = LEAST_NORM;
  for (const count of values.values()) squares += (1 + Math.log(count)) ** 2;
  for (const [word, count] of values) values.set(word, (1 + Math.log(count)) / Math.sqrt(squares));
  return values;
}

export function featuresOf(passages: readonly Passage[], clues: readonly Clue[]): Features {
  const told = passages.filter(
    ({ fact, form, place }) => place !== 'reference' && form !== 'listing' && fact.site.context !== 'mention',
  );
  const sign = signValues(clues);
  const length = told.reduce((sum, { words }) => sum + words.length, 0);
  for (const limit of LENGTHS) if (length < limit) sign.set(`under ${limit} words`, 1);
  if (told.some(({ form }) => form === 'command')) sign.set('commands', 1);
  return { sign, word: wordValues(told) };
}
