const Z_95 = 1.959964;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Null where there is nothing to take a share of. */
export function ratio(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function tally<T>(values: Iterable<T>): Map<T, number> {
  return new Map([...groupBy(values, (value) => value)].map(([value, group]) => [value, group.length]));
}

export interface Stratum {
  readonly population: number;
  readonly rated: number;
  readonly valid: number;
}

export interface Estimate {
  readonly validity: number;
  /** 95%. */
  readonly interval: readonly [low: number, high: number];
}

/**
 * Each stratum's share of valid hits, weighted by its population. Null until every stratum has a rating.
 * The interval is Wilson's at Kish's effective sample size, which keeps a width where a stratum is all valid or none.
 */
export function weightedValidity(strata: readonly Stratum[]): Estimate | null {
  const total = sum(strata.map(({ population }) => population));
  if (total === 0 || strata.some(({ rated }) => rated === 0)) return null;
  const validity = sum(strata.map(({ population, rated, valid }) => (population * valid) / rated)) / total;
  const inverseSize = sum(
    strata.map(({ population, rated }) => {
      const unsampled = population > rated ? (population - rated) / (population - 1) : 0;
      return ((population / total) ** 2 * unsampled) / rated;
    }),
  );
  const spread = Z_95 ** 2 * inverseSize;
  const centre = (validity + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * validity * (1 - validity) + spread ** 2 / 4) / (1 + spread);
  return { validity, interval: [Math.max(0, centre - margin), Math.min(1, centre + margin)] };
}

export interface Agreement {
  readonly units: number;
  readonly agreement: number | null;
  /** Cohen's κ. Null when both raters always give one and the same verdict. */
  readonly kappa: number | null;
}

export function agreementOf<T>(verdicts: readonly (readonly [T, T])[]): Agreement {
  const units = verdicts.length;
  const same = verdicts.filter(([first, second]) => first === second).length;
  const seconds = tally(verdicts.map(([, second]) => second));
  const byChance = sum(verdicts.map(([first]) => seconds.get(first) ?? 0));
  return { units, agreement: ratio(same, units), kappa: ratio(same * units - byChance, units ** 2 - byChance) };
}
