import { CAPABILITIES, type Capability, type Reach } from '../../core/vocabulary.ts';
import type { Clue } from './clues.ts';
import { type Features, GROUPS, type Group, signsOf } from './features.ts';

/** Raised when features or columns change their meaning. */
export const MODEL_VERSION = 2;

/** Two linear scores for each capability: it is there (`fixed` or more), and it is `open`. */
export const COLUMNS = CAPABILITIES.flatMap((capability) =>
  (['fixed', 'open'] as const).map((reach) => ({ capability, reach })),
);

/** Weights are hundredths of a log-odds. A row lists those that are not zero: column, weight, column, weight… */
export interface Model {
  readonly version: number;
  readonly bias: readonly number[];
  readonly weights: Readonly<Record<Group, Readonly<Record<string, readonly number[]>>>>;
}

export function columnOf(capability: Capability, reach: Reach): number {
  return 2 * CAPABILITIES.indexOf(capability) + Number(reach === 'open');
}

function addWeights(scores: Float64Array, model: Model, group: Group, name: string, value: number): void {
  const row = model.weights[group][name];
  // A word such as `constructor` finds something other than a row.
  if (!Array.isArray(row)) return;
  for (let at = 0; at < row.length; at += 2) {
    const column = row[at] ?? 0;
    scores[column] = (scores[column] ?? 0) + value * (row[at + 1] ?? 0);
  }
}

/** By column. Above zero is yes. */
export function scoresOf(model: Model, features: Features): Float64Array {
  const scores = Float64Array.from(model.bias);
  for (const group of GROUPS)
    for (const [name, value] of features[group]) addWeights(scores, model, group, name, value);
  return scores;
}

/** What a clue and the words of its line add to a column's score. */
export function weightOf(model: Model, features: Features, clue: Clue, column: number): number {
  const scores = new Float64Array(COLUMNS.length);
  for (const sign of signsOf(clue)) addWeights(scores, model, 'sign', sign, 1);
  for (const word of new Set(clue.passage?.words))
    addWeights(scores, model, 'word', word, features.word.get(word) ?? 0);
  return scores[column] ?? 0;
}
