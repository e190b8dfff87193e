import type { Capability } from '../../src/core/vocabulary.ts';
import { GROUPS, type Group } from '../../src/extract/prose/features.ts';
import { COLUMNS, MODEL_VERSION, type Model } from '../../src/extract/prose/model.ts';
import { degreeOf } from '../detection/labels.ts';
import type { Example } from './examples.ts';
import { fitLogistic } from './regression.ts';

/** The spreads that weights are expected to have. These and the leaning were chosen by cross-validation. */
const SPREADS = { ownSign: 0.55, otherSign: 0.2, word: 2.2 };
const SPARSITY = 0.35;
/** The share of an answer's prior log-odds that the threshold gives back. */
const LEANING = 0.27;
/** How many publishers must use a feature, so that none is particular to one of them. */
const LEAST_PUBLISHERS: Readonly<Record<Group, number>> = { sign: 3, word: 5 };

interface Feature {
  readonly group: Group;
  readonly name: string;
  readonly rows: number[];
  readonly values: number[];
}

function vocabularyOf(examples: readonly Example[]): Feature[] {
  return GROUPS.flatMap((group) => {
    const features = new Map<string, Feature>();
    for (const [row, example] of examples.entries()) {
      for (const [name, value] of example.features[group]) {
        const feature = features.get(name) ?? { group, name, rows: [], values: [] };
        feature.rows.push(row);
        feature.values.push(value);
        features.set(name, feature);
      }
    }
    return [...features.values()]
      .filter(({ name }) => group === 'sign' || /^%?\p{L}+$/u.test(name))
      .filter(({ rows }) => new Set(rows.map((row) => examples[row]?.publisher)).size >= LEAST_PUBLISHERS[group])
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  });
}

/** A capability's own signs may weigh most, and a rare word more than a common one. */
function spreadOf({ group, name, rows }: Feature, capability: Capability, total: number): number {
  if (group === 'word') return SPREADS.word * Math.log((total + 1) / rows.length);
  return name.includes(capability) ? SPREADS.ownSign : SPREADS.otherSign;
}

/** κ counts a missed rare answer for more than accuracy does, so the threshold leans towards it. */
function leaningFor(answers: readonly boolean[]): number {
  const yes = answers.filter(Boolean).length;
  return LEANING * Math.log((answers.length - yes + 1) / (yes + 1));
}

export function fitModel(examples: readonly Example[]): Model {
  const vocabulary = vocabularyOf(examples);
  const fits = COLUMNS.map(({ capability, reach }) => {
    const answers = examples.map(({ truth }) => truth[capability] >= degreeOf(reach));
    const predictors = vocabulary.map((feature) => ({
      ...feature,
      spread: spreadOf(feature, capability, examples.length),
    }));
    const { bias, weights } = fitLogistic(predictors, answers, SPARSITY);
    return { bias: bias + leaningFor(answers), weights };
  });
  const hundredths = (weight: number = 0): number => Math.round(100 * weight);
  const rowsOf = (wanted: Group): Record<string, number[]> =>
    Object.fromEntries(
      vocabulary.flatMap(({ group, name }, at) => {
        const row = fits.flatMap(({ weights }, column) =>
          hundredths(weights[at]) ? [column, hundredths(weights[at])] : [],
        );
        return group === wanted && row.length > 0 ? [[name, row]] : [];
      }),
    );
  return {
    version: MODEL_VERSION,
    bias: fits.map(({ bias }) => hundredths(bias)),
    weights: { sign: rowsOf('sign'), word: rowsOf('word') },
  };
}
