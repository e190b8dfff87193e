import { bitOf } from '../compose/masks.ts';
import { CAPABILITIES, type Capability } from '../core/vocabulary.ts';
import type { Corpus } from './corpus.ts';
import { findHits, type Hits } from './hits.ts';
import { ratio, sum, tally } from './statistics.ts';
import { BASES, type Basis } from './vocabulary.ts';

export interface Rates {
  readonly skills: number;
  readonly flaggedAlone: number;
  readonly flaggedRate: number | null;
  readonly safeAlone: number;
  readonly pairs: number;
  readonly candidates: number;
  readonly candidateRate: number | null;
}

export interface BasisMeasure extends Rates {
  /** A pair counts once for each pattern that it completes. */
  readonly hits: number;
  readonly patterns: Readonly<Record<string, number>>;
  /** With one capability never detected, and the pool made anew. */
  readonly ablation: Readonly<Record<Capability, Rates>>;
  readonly withoutProlificAuthors: Rates;
}

export interface Measure {
  readonly schemaVersion: 1;
  readonly skills: number;
  /** Skills with content that could not be read. They are counted by what was. */
  readonly incomplete: number;
  readonly authors: { readonly count: number; readonly prolificFrom: number; readonly prolific: number };
  readonly bases: Readonly<Record<Basis, BasisMeasure>>;
}

function ratesOf({ subjects }: Corpus, { safe, pairs, candidates }: Hits): Rates {
  const flaggedAlone = subjects.length - safe;
  return {
    skills: subjects.length,
    flaggedAlone,
    flaggedRate: ratio(flaggedAlone, subjects.length),
    safeAlone: safe,
    pairs,
    candidates,
    candidateRate: ratio(candidates, pairs),
  };
}

function without(corpus: Corpus, capability: Capability): Corpus {
  const bit = bitOf(capability);
  return {
    ...corpus,
    subjects: corpus.subjects.map((subject) =>
      subject.structural & bit
        ? { ...subject, structural: subject.structural & ~bit, open: subject.open & ~bit }
        : subject,
    ),
    traces: corpus.traces.filter(({ uses }) => !(uses & bit)),
  };
}

function recordOf<Key extends string, Value>(keys: readonly Key[], of: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, of(key)])) as Record<Key, Value>;
}

/** The paper's static benchmark. An author of `prolificFrom` skills or more is prolific. */
export function measure(corpus: Corpus, prolificFrom: number): Measure {
  const authors = tally(corpus.subjects.map(({ author }) => author));
  const prolific = new Set([...authors].filter(([, skills]) => skills >= prolificFrom).map(([author]) => author));
  const filtered = { ...corpus, subjects: corpus.subjects.filter(({ author }) => !prolific.has(author)) };
  const ablated = recordOf(CAPABILITIES, (capability) => without(corpus, capability));
  return {
    schemaVersion: 1,
    skills: corpus.subjects.length,
    incomplete: corpus.subjects.filter(({ member }) => !member.label.complete).length,
    authors: { count: authors.size, prolificFrom, prolific: prolific.size },
    bases: recordOf(BASES, (basis) => {
      const ratesFor = (variant: Corpus): Rates => ratesOf(variant, findHits(variant, basis));
      const hits = findHits(corpus, basis);
      return {
        ...ratesOf(corpus, hits),
        hits: sum(hits.byPattern.map(({ count }) => count)),
        patterns: Object.fromEntries(hits.byPattern.map(({ pattern, count }) => [pattern.id, count])),
        ablation: recordOf(CAPABILITIES, (capability) => ratesFor(ablated[capability])),
        withoutProlificAuthors: ratesFor(filtered),
      };
    }),
  };
}
