import { routeCount, type Slot, slotSize } from '../compose/modes.ts';
import { UserError } from '../core/errors.ts';
import { shortId } from '../core/hash.ts';
import type { Corpus, Subject } from './corpus.ts';
import { findHits, type Pair, type PatternHits } from './hits.ts';
import type { Sample } from './schema.ts';
import { cardOf, unitOf } from './unit.ts';
import type { Basis } from './vocabulary.ts';

export interface Design {
  readonly basis: Basis;
  readonly seed: number;
  readonly perPattern: number;
}

/** As many as a number holds exactly. */
const HEX_DIGITS = 13;

/** Distinct numbers below `size`, each as likely. They come from a hash, so a seed means the same everywhere. */
function draw(wanted: number, size: number, ...seed: string[]): number[] {
  const drawn = new Set<number>();
  for (let turn = 0; drawn.size < Math.min(wanted, size); turn++) {
    drawn.add(Number.parseInt(shortId(...seed, String(turn)).slice(0, HEX_DIGITS), 16) % size);
  }
  return [...drawn];
}

function memberAt({ groups }: Slot<Subject>, index: number): Subject | undefined {
  let rest = index;
  for (const { members } of groups) {
    if (rest < members.length) return members[rest];
    rest -= members.length;
  }
  return undefined;
}

/** Hits are numbered family by family, and then the linked ones, so that one is found without listing the rest. */
function hitAt({ families, linked }: PatternHits, index: number): Pair | undefined {
  let rest = index;
  for (const family of families) {
    const [left, right] = family;
    if (left && right && rest < routeCount(family)) {
      const first = memberAt(left, Math.floor(rest / slotSize(right)));
      const second = memberAt(right, rest % slotSize(right));
      return first && second && [first, second];
    }
    rest -= routeCount(family);
  }
  return linked[rest];
}

export function drawPairs(hits: PatternHits, { seed, perPattern }: Design): Pair[] {
  return draw(perPattern, hits.count, String(seed), hits.pattern.id)
    .map((index) => hitAt(hits, index))
    .filter((pair) => pair !== undefined);
}

/** A simple random sample of each pattern's hits. */
export function drawSample(corpus: Corpus, design: Design): Sample {
  const { basis, seed } = design;
  const { pool, pairs, candidates, byPattern } = findHits(corpus, basis);
  const strata = byPattern.filter(({ count }) => count > 0);
  if (strata.length === 0) {
    throw new UserError(
      `No pair of skills under ${corpus.folder} is a hit for --hits ${basis}.`,
      '`skillguard study measure` shows which kinds of hit there are.',
    );
  }
  const units = strata.flatMap((hits) =>
    drawPairs(hits, design).map((pair) => unitOf(pair, hits.pattern, basis, corpus.law)),
  );
  return {
    folder: corpus.folder,
    basis,
    seed,
    skills: corpus.subjects.length,
    pairs,
    candidates,
    strata: strata.map(({ pattern: { id, capabilities, summary, mask }, count }) => {
      const bystanders = pool.filter(({ structural }) => !(structural & mask)).flatMap(({ members }) => members);
      const unrelated = draw(2, bystanders.length, String(seed), id, 'unrelated').flatMap((at) => bystanders[at] ?? []);
      return {
        pattern: id,
        capabilities: [...capabilities],
        summary,
        population: count,
        unrelated: unrelated.map(cardOf),
      };
    }),
    // Ids are hashes, so this mixes the patterns, and the part that is rated first is a random part.
    units: units.sort((a, b) => (a.id < b.id ? -1 : 1)),
  };
}
