import { GROUPS, type Group } from '../../src/extract/prose/features.ts';
import { COLUMNS, MODEL_VERSION, type Model, valueIn } from '../../src/extract/prose/model.ts';
import { degreeOf } from '../detection/labels.ts';
import type { Example } from './examples.ts';
import { fitLogistic } from './regression.ts';

export const SETTINGS = {
  own: 1,
  other: 0.3,
  summary: 0.2,
  sentence: 0.2,
  command: 0.2,
  sparsity: 0.1,
  words: 8,
  signs: 3,
  shift: 0,
  positive: 2,
  settled: 1,
};

interface Feature {
  readonly group: Group;
  readonly name: string;
  readonly rows: number[];
  readonly values: number[];
}

/** The features that enough publishers use, so that none is particular to one of them. */
function vocabularyOf(examples: readonly Example[]): Feature[] {
  return GROUPS.flatMap((group) => {
    const features = new Map<string, Feature>();
    for (const [row, example] of examples.entries()) {
      for (const name of example.features[group]) {
        const feature = features.get(name) ?? { group, name, rows: [], values: [] };
        feature.rows.push(row);
        feature.values.push(valueIn(example.features, group));
        features.set(name, feature);
      }
    }
    const least = group === 'sign' ? SETTINGS.signs : SETTINGS.words;
    return [...features.values()]
      .filter(({ name }) => group === 'sign' || /^%?\p{L}{2,}$/u.test(name))
      .filter(({ rows }) => new Set(rows.map((row) => examples[row]?.publisher)).size >= least)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  });
}

import { provenBy, reasonsFor } from '../../src/extract/prose/weigh.ts';
export function fitModel(examples: readonly Example[]): Model {
  const vocabulary = vocabularyOf(examples);
  const weights: Record<Group, Record<string, number[]>> = { sign: {}, summary: {}, sentence: {}, command: {} };
  const bias = COLUMNS.map(({ capability, reach }, column) => {
    const predictors = vocabulary.map(({ group, name, rows, values }) => {
      const own = group === 'sign' && name.includes(capability);
      return {
        rows,
        values,
        nonNegative:
          SETTINGS.positive === 1
            ? own && !/^(mention|sample)/.test(name)
            : SETTINGS.positive === 2
              ? own || group !== 'sign'
              : false,
        spread: group !== 'sign' ? SETTINGS[group] : own ? SETTINGS.own : SETTINGS.other,
      };
    });
    const answers = examples.map(({ truth }) => truth[capability] >= degreeOf(reach));
    const fit = fitLogistic(
      predictors,
      answers,
      examples.map(({ clues }) =>
        reasonsFor(capability, clues).some((clue) => degreeOf(provenBy(clue)) >= degreeOf(reach))
          ? SETTINGS.settled
          : 1,
      ),
      SETTINGS.sparsity,
    );
    for (const [at, { group, name }] of vocabulary.entries()) {
      const weight = Math.round(100 * (fit.weights[at] ?? 0));
      if (weight !== 0)
        weights[group][name] = [
          ...(Object.hasOwn(weights[group], name) ? (weights[group][name] ?? []) : []),
          column,
          weight,
        ];
    }
    return Math.round(100 * (fit.bias + SETTINGS.shift));
  });
  return { version: MODEL_VERSION, bias, weights };
}
