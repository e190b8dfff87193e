/** One feature over all examples. */
export interface Predictor {
  readonly rows: readonly number[];
  readonly values: readonly number[];
  /** The spread that its weight is expected to have: the smaller, the harder it is held to zero. */
  readonly spread: number;
}

export interface Fit {
  readonly bias: number;
  readonly weights: readonly number[];
}

const NEWTON_STEPS = 5;
const SWEEPS = 4;
/** Keeps a step finite where the fit is already certain. */
const LEAST_CURVATURE = 0.02;
const BIAS_SPREAD = 10;

/**
 * Elastic-net logistic regression by coordinate descent on a quadratic approximation. It has no random part.
 * `sparsity` is the L1 penalty on a weight of one spread.
 */
export function fitLogistic(predictors: readonly Predictor[], answers: readonly boolean[], sparsity: number): Fit {
  const constant = {
    rows: answers.map((_, row) => row),
    values: answers.map(() => 1),
    spread: BIAS_SPREAD,
  };
  const all = [constant, ...predictors];
  const weights = all.map(() => 0);
  const scores = new Float64Array(answers.length);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const chances = scores.map((score) => 1 / (1 + Math.exp(-score)));
    const curvatures = chances.map((chance) => Math.max(chance * (1 - chance), LEAST_CURVATURE));
    const residuals = chances.map((chance, row) => Number(answers[row]) - chance);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const [index, { rows, values, spread }] of all.entries()) {
        const old = weights[index] ?? 0;
        // Most weights stay at zero, so only the first sweep of a step looks at those.
        if (old === 0 && sweep > 0) continue;
        let slope = 0;
        let curvature = 0;
        for (let at = 0; at < rows.length; at++) {
          const row = rows[at] ?? 0;
          const value = values[at] ?? 0;
          slope += value * (residuals[row] ?? 0);
          curvature += value * value * (curvatures[row] ?? 0);
        }
        const pull = slope + curvature * old;
        const shrunk = Math.sign(pull) * Math.max(0, Math.abs(pull) - sparsity / spread);
        const weight = shrunk / (curvature + spread ** -2);
        if (weight === old) continue;
        weights[index] = weight;
        for (let at = 0; at < rows.length; at++) {
          const row = rows[at] ?? 0;
          const change = (values[at] ?? 0) * (weight - old);
          scores[row] = (scores[row] ?? 0) + change;
          residuals[row] = (residuals[row] ?? 0) - change * (curvatures[row] ?? 0);
        }
      }
    }
  }
  return { bias: weights[0] ?? 0, weights: weights.slice(1) };
}
