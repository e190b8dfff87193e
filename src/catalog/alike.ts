import type { Entry } from './entry.ts';
import { openingOf } from './infer.ts';
import { FILLER } from './vocabulary.ts';
import { stemOf, wordsOf } from './words.ts';

/** A word that more skills share is not followed, so the work for each skill has a bound. */
const COMMONEST = 24;
/** Rarity is judged as in a set of at least this size, so that a small set gives the same answers. */
const SMALLEST_SET = 200;
const FEWEST_WORDS = 4;
const FEWEST_SHARED = 2;
const TARGET_WEIGHT = 2;
const LEAST_LIKENESS = 0.5;

type Vector = Map<string, number>;

function stemsOf(text: string): string[] {
  return wordsOf(text)
    .map(stemOf)
    .filter((stem) => !FILLER.has(stem));
}

function describing({ description }: Entry): string[] {
  return stemsOf(openingOf(description));
}

/** Its name and its description agree on a word that the other lacks: `append`, beside a skill that reads. */
function standsApart(entry: Entry, other: Entry): boolean {
  const [own, theirs] = [describing(entry), [...describing(other), ...stemsOf(other.name)]];
  return stemsOf(entry.name).some((stem) => own.includes(stem) && !theirs.includes(stem));
}

/** Names can agree by chance. Tells whether a member's description bears the likeness out. */
export function borneOutIn(group: readonly Entry[]): (entry: Entry) => boolean {
  const users = new Map<string, Entry[]>();
  const nameKey = ({ name }: Entry): string => `name:${name.toLowerCase()}`;
  for (const entry of group)
    for (const key of new Set([nameKey(entry), ...describing(entry)])) addTo(users, key, entry);
  const isShared = (key: string): boolean => (users.get(key)?.length ?? 0) > 1;
  const described = group.filter(({ description }) => description).length;
  return (entry) =>
    described < 2 ||
    !entry.description ||
    isShared(nameKey(entry)) ||
    new Set(describing(entry).filter(isShared)).size >= FEWEST_SHARED;
}

function weightsOf(entry: Entry): Vector {
  const weights = new Map(describing(entry).map((stem) => [stem, 1]));
  if (weights.size < FEWEST_WORDS) return new Map();
  for (const stem of stemsOf(entry.target?.value ?? '')) if (weights.has(stem)) weights.set(stem, TARGET_WEIGHT);
  return weights;
}

function cosine(first: Vector, second: Vector): number {
  let sum = 0;
  for (const [stem, weight] of first) sum += weight * (second.get(stem) ?? 0);
  return sum;
}

/** Finds, for a skill, the one that is described in most nearly the same rare words (TF-IDF). */
export function alikeFinder(
  entries: readonly Entry[],
  mayPair: (first: Entry, second: Entry) => boolean,
): (entry: Entry) => Entry | undefined {
  const vectors = new Map(entries.map((entry) => [entry, weightsOf(entry)]));
  const users = new Map<string, Entry[]>();
  for (const [entry, vector] of vectors) for (const stem of vector.keys()) addTo(users, stem, entry);
  const size = Math.max(SMALLEST_SET, entries.length);
  for (const vector of vectors.values()) {
    for (const [stem, weight] of vector) vector.set(stem, weight * Math.log(size / (users.get(stem)?.length ?? 1)));
    const length = Math.hypot(...vector.values()) || 1;
    for (const [stem, weight] of vector) vector.set(stem, weight / length);
  }

  return (entry) => {
    const own: Vector = vectors.get(entry) ?? new Map();
    const sharers = [...own.keys()].map((stem) => users.get(stem) ?? []).filter(({ length }) => length <= COMMONEST);
    let best = { other: undefined as Entry | undefined, likeness: LEAST_LIKENESS };
    for (const other of new Set(sharers.flat())) {
      const likeness = other === entry ? 0 : cosine(own, vectors.get(other) ?? new Map());
      if (likeness <= best.likeness || !mayPair(entry, other)) continue;
      if (!standsApart(entry, other) && !standsApart(other, entry)) best = { other, likeness };
    }
    return best.other;
  };
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
