import { scoresOf } from '../../src/extract/prose/model.ts';
import { reachOf, reasonsFor } from '../../src/extract/prose/weigh.ts';
import { byCapability, type Degrees, degreeOf, hashOf } from '../detection/labels.ts';
import type { Example } from './examples.ts';
import { fitModel } from './fit.ts';

export const FOLDS = 5;

export interface Prediction extends Example {
  readonly found: Degrees;
}

export function degreesAt({ clues }: Example, scores: ArrayLike<number>): Degrees {
  return byCapability((capability) => degreeOf(reachOf(capability, reasonsFor(capability, clues), scores)));
}

/** Each example as labelled by a model that saw nothing of its publisher. */
export function crossValidate(examples: readonly Example[], alwaysSeen: readonly Example[]): Prediction[] {
  const foldOf = ({ publisher }: Example): number => hashOf(`fold ${publisher}`) % FOLDS;
  return Array.from({ length: FOLDS }, (_, fold) => {
    const model = fitModel([...examples.filter((example) => foldOf(example) !== fold), ...alwaysSeen]);
    return examples
      .filter((example) => foldOf(example) === fold)
      .map((example) => ({ ...example, found: degreesAt(example, scoresOf(model, example.features)) }));
  }).flat();
}
