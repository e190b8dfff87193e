import vocabulary from './vocabulary.static.ts';
import type { Vocabulary } from './vocabulary-file.ts';
import { keyOf } from './words.ts';

export type Action = Vocabulary['actions'][number];

function byTerm<Entry extends { id: string; words: string[] }>(
  entries: readonly Entry[],
  moreTerms: (entry: Entry) => string[] = () => [],
): ReadonlyMap<string, Entry> {
  return new Map(
    entries.flatMap((entry) => [keyOf(entry.id), ...entry.words, ...moreTerms(entry)].map((term) => [term, entry])),
  );
}

const SYNONYMS = byTerm(vocabulary.actions);
export const ACTION_HINTS = byTerm(vocabulary.actions, ({ hints }) => hints);
export const SERVICES = byTerm(vocabulary.services);
export const TYPES = byTerm(vocabulary.types);
export const FILLER: ReadonlySet<string> = new Set(vocabulary.filler);
export const ASIDES: ReadonlySet<string> = new Set(vocabulary.asides);
export const MEANS: ReadonlySet<string> = new Set(vocabulary.means);
export const JOBS = vocabulary.jobs;
const KNOWN_TARGETS = new Set([...JOBS.map(({ target }) => target), ...vocabulary.services.map(({ id }) => id)]);

/** A job's target or a service, as against what is left of a name. */
export function isKnownTarget(target: string): boolean {
  return KNOWN_TARGETS.has(target);
}

export function actionNamed(word: string): Action | undefined {
  return SYNONYMS.get(keyOf(word));
}

/** The same for an action and its synonyms. */
export function actionKey(word: string): string {
  return actionNamed(word)?.id ?? keyOf(word);
}

/** The type or service that the term stands for, or else the term, as a key. */
export function broadTargetKey(term: string): string {
  const key = keyOf(term);
  return keyOf((TYPES.get(key) ?? SERVICES.get(key))?.id ?? term);
}

/** Takes an extension or a whole file name, in lower case. */
export function typesOfFileName(name: string): string[] {
  return vocabulary.types.filter(({ files }) => files.includes(name)).map(({ id }) => id);
}
