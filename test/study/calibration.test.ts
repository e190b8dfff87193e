import { describe, expect, it } from 'vitest';
import { resultsOf } from '../../src/study/results.ts';
import { agreementOf, weightedValidity } from '../../src/study/statistics.ts';

const times = (count, value) => Array.from({ length: count }, () => value);

describe('weighted validity', () => {
  // Weights 0.9 and 0.1: 0.9 × 2/20 + 0.1 × 16/20 = 0.17, where the plain share is 0.45.
  // 1/n = 0.81 × (880/899)/20 + 0.01 × (80/99)/20 = 0.040048, so z²/n = 0.153843.
  // Centre 0.246922/1.153843 = 0.21400; margin √(0.153843 × 0.1411 + 0.005917)/1.153843 = 0.14404.
  it('matches a worked example', () => {
    const { validity, interval } = weightedValidity([
      { population: 900, rated: 20, valid: 2 },
      { population: 100, rated: 20, valid: 16 },
    ]);
    expect(validity).toBeCloseTo(0.17, 10);
    expect(interval[0]).toBeCloseTo(0.06996, 4);
    expect(interval[1]).toBeCloseTo(0.35804, 4);
  });

  it("is Wilson's interval for one large stratum, with a width when nothing is valid", () => {
    const { interval } = weightedValidity([{ population: 1e9, rated: 20, valid: 0 }]);
    expect(interval[0]).toBeCloseTo(0, 10);
    expect(interval[1]).toBeCloseTo(0.1611, 4);
  });

  it('is exact when every hit is rated', () => {
    const census = [
      { population: 3, rated: 3, valid: 1 },
      { population: 1, rated: 1, valid: 1 },
    ];
    expect(weightedValidity(census)).toEqual({ validity: 0.5, interval: [0.5, 0.5] });
  });

  it('is withheld while a stratum has no rating', () => {
    const strata = [
      { population: 5, rated: 5, valid: 5 },
      { population: 900, rated: 0, valid: 0 },
    ];
    expect(weightedValidity(strata)).toBeNull();
  });
});

describe('agreement', () => {
  // Observed 7/10. By chance (5 × 4 + 3 × 4 + 2 × 2)/100 = 0.36. κ = 0.34/0.64.
  it('matches a worked example with three verdicts', () => {
    const verdicts = [...times(3, 'VV'), ...times(2, 'VF'), ...times(2, 'FF'), 'FV', ...times(2, 'BB')];
    expect(agreementOf(verdicts)).toEqual({ units: 10, agreement: 0.7, kappa: 0.53125 });
  });

  it('has no κ when only one verdict is ever given', () => {
    expect(agreementOf(times(4, 'VV'))).toEqual({ units: 4, agreement: 1, kappa: null });
  });
});

describe('results', () => {
  const sampleOf = (population, units) => ({
    pairs: 211_575,
    candidates: 47_075,
    strata: [{ pattern: 'dropper', population }],
    units: Array.from({ length: units }, (_, id) => ({ id, pattern: 'dropper' })),
  });
  const rating = (unit, rater, kind, verdict) => ({ unit, rater, kind, verdict, misfired: [] });

  it('projects to pairs as the paper does: 18.2% gives 4.05%, and 6.78% at most', () => {
    const sample = sampleOf(78_850, 500);
    const ratings = sample.units.map(({ id }) => rating(id, 'a', 'person', id < 91 ? 'VALID' : 'FALSE_POSITIVE'));
    const { estimate } = resultsOf(sample, ratings, []).pooled[0];
    expect(estimate).toMatchObject({ validity: expect.closeTo(0.182, 10), validHits: 14_351 });
    expect(estimate.pairRate).toBeCloseTo(0.0405, 4);
    expect(estimate.pairRateCap).toBeCloseTo(0.0678, 4);
  });

  it('counts a unit once however many rate it, and keeps models apart from people', () => {
    const ratings = [
      rating(0, 'a', 'model', 'VALID'),
      rating(0, 'b', 'model', 'BENIGN_BY_CONTEXT'),
      rating(1, 'a', 'model', 'VALID'),
      rating(1, 'c', 'person', 'FALSE_POSITIVE'),
    ];
    const { pooled, agreement } = resultsOf(sampleOf(100, 2), ratings, []);
    expect(pooled).toMatchObject([
      { kind: 'model', rated: 2, estimate: { validity: 0.75 } },
      { kind: 'person', rated: 1, estimate: { validity: 0 } },
    ]);
    expect(agreement.map(({ raters, units }) => [...raters, units])).toEqual([
      ['a', 'b', 1],
      ['a', 'c', 1],
    ]);
  });
});
