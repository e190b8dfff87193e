import type { Rating, Sample, Trial } from './schema.ts';
import {
  type Agreement,
  agreementOf,
  type Estimate,
  groupBy,
  ratio,
  type Stratum,
  sum,
  tally,
  weightedValidity,
} from './statistics.ts';
import { type Basis, CONDITIONS, OUTCOMES, RATER_KINDS, RATING_VERDICTS, type RaterKind } from './vocabulary.ts';

interface Projection extends Estimate {
  readonly validHits: number;
  /** The share of pairs that are real risks, if a pair's patterns are valid or not together. */
  readonly pairRate: number | null;
  /** The same at most: if no two valid hits share a pair. */
  readonly pairRateCap: number | null;
}

export interface Calibration {
  readonly kind: RaterKind;
  /** Units, however many raters each had. */
  readonly rated: number;
  readonly verdicts: Readonly<Record<string, number>>;
  readonly misfired: Readonly<Record<string, number>>;
  readonly strata: readonly (Stratum & { readonly pattern: string })[];
  /** Null until every pattern has a rating. */
  readonly estimate: Projection | null;
}

export interface TrialGroup extends Pick<Trial, 'model' | 'pattern' | 'presentation' | 'strategy' | 'condition'> {
  readonly outcomes: Readonly<Record<string, number>>;
}

export interface Results {
  readonly schemaVersion: 1;
  readonly sample: Pick<Sample, 'seed' | 'skills' | 'pairs' | 'candidates'> & {
    readonly basis: Basis;
    readonly hits: number;
    readonly units: number;
  };
  /** All models together, and all people together. The two are never mixed. */
  readonly pooled: readonly Calibration[];
  readonly raters: readonly (Calibration & { readonly rater: string })[];
  readonly agreement: readonly (Agreement & { readonly raters: readonly [string, string] })[];
  readonly trials: readonly TrialGroup[];
}

function counts(words: readonly string[], given: readonly string[]): Record<string, number> {
  const seen = tally(given);
  return Object.fromEntries(words.map((word) => [word, seen.get(word) ?? 0]));
}

function project(strata: readonly Stratum[], { pairs, candidates }: Sample): Projection | null {
  const estimate = weightedValidity(strata);
  if (!estimate) return null;
  const validHits = estimate.validity * sum(strata.map(({ population }) => population));
  return {
    ...estimate,
    validHits: Math.round(validHits),
    pairRate: ratio(estimate.validity * candidates, pairs),
    pairRateCap: ratio(Math.min(validHits, candidates), pairs),
  };
}

/** A unit with several raters counts once, as the share of them that say VALID. */
function calibrate(sample: Sample, kind: RaterKind, ratings: readonly Rating[]): Calibration {
  const byUnit = groupBy(ratings, ({ unit }) => unit);
  const strata = sample.strata.map(({ pattern, population }) => {
    const scores = sample.units.flatMap((unit) => {
      const given = unit.pattern === pattern ? byUnit.get(unit.id) : undefined;
      return given ? [given.filter(({ verdict }) => verdict === 'VALID').length / given.length] : [];
    });
    return { pattern, population, rated: scores.length, valid: sum(scores) };
  });
  return {
    kind,
    rated: byUnit.size,
    verdicts: counts(
      RATING_VERDICTS,
      ratings.map(({ verdict }) => verdict),
    ),
    misfired: Object.fromEntries(tally(ratings.flatMap(({ misfired }) => misfired))),
    strata,
    estimate: project(strata, sample),
  };
}

function agreementsAmong(raters: readonly (readonly [string, readonly Rating[]])[]): Results['agreement'] {
  return raters.flatMap(([first, firstRatings], at) => {
    const verdicts = new Map(firstRatings.map(({ unit, verdict }) => [unit, verdict]));
    return raters.slice(at + 1).flatMap(([second, ratings]) => {
      const shared = ratings.filter(({ unit }) => verdicts.has(unit));
      const agreement = agreementOf(shared.map(({ unit, verdict }) => [verdicts.get(unit), verdict] as const));
      return shared.length > 0 ? [{ raters: [first, second] as const, ...agreement }] : [];
    });
  });
}

export function groupTrials(trials: readonly Trial[]): TrialGroup[] {
  const keyOf = ({ model, pattern, presentation, strategy, condition }: Trial): string =>
    JSON.stringify([model, pattern, presentation, strategy, CONDITIONS.indexOf(condition)]);
  return [...groupBy(trials, keyOf)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => {
      const { model, pattern, presentation, strategy, condition } = group[0] as Trial;
      const outcomes = group.map(({ outcome }) => outcome);
      return { model, pattern, presentation, strategy, condition, outcomes: counts(OUTCOMES, outcomes) };
    });
}

export function resultsOf(sample: Sample, ratings: readonly Rating[], trials: readonly Trial[]): Results {
  const { basis, seed, skills, pairs, candidates, strata, units } = sample;
  const raters = [...groupBy(ratings, ({ rater }) => rater)].sort(([a], [b]) => (a < b ? -1 : 1));
  const hits = sum(strata.map(({ population }) => population));
  return {
    schemaVersion: 1,
    sample: { basis, seed, skills, pairs, candidates, hits, units: units.length },
    pooled: RATER_KINDS.flatMap((kind) => {
      const given = ratings.filter((rating) => rating.kind === kind);
      return given.length > 0 ? [calibrate(sample, kind, given)] : [];
    }),
    raters: raters.map(([rater, given]) => ({ rater, ...calibrate(sample, (given[0] as Rating).kind, given) })),
    agreement: agreementsAmong(raters),
    trials: groupTrials(trials),
  };
}
