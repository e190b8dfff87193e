import { CAPABILITIES, type Capability, type Reach } from '../../core/vocabulary.ts';
import type { Clue } from './clues.ts';
import { type Features, GROUPS, type Group, groupOf, signsOf } from './features.ts';

/** Raised when features or columns change their meaning. */
export const MODEL_VERSION = 1;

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

/** What one name counts for: a word counts for less in a longer text. */
export function valueIn(features: Features, group: Group): number {
  return group === 'sign' ? 1 : 10 / Math.sqrt(features[group].size + 30);
}

function addWeights(scores: number[], model: Model, group: Group, names: Iterable<string>, value: number): void {
  const rows = model.weights[group];
  for (const name of names) {
    const row = Object.hasOwn(rows, name) ? rows[name] : undefined;
    for (let at = 0; row && at < row.length; at += 2) {
      const column = row[at] ?? 0;
      scores[column] = (scores[column] ?? 0) + value * (row[at + 1] ?? 0);
    }
  }
}

/** By column. Above zero is yes. */
export function scoresOf(model: Model, features: Features): number[] {
  const scores = [...model.bias];
  for (const group of GROUPS) addWeights(scores, model, group, features[group], valueIn(features, group));
  return scores;
}

/** What a clue and the words of its line add to a column's score. */
export function weightOf(model: Model, features: Features, clue: Clue, column: number): number {
  const scores: number[] = [];
  addWeights(scores, model, 'sign', signsOf(clue), 1);
  const group = clue.passage && groupOf(clue.passage);
  if (group) addWeights(scores, model, group, new Set(clue.passage?.words), valueIn(features, group));
  return scores[column] ?? 0;
}
