import { holds, type Mask, maskOf } from '../../src/compose/masks.ts';
import patterns from '../../src/compose/patterns.static.ts';
import { CAPABILITIES } from '../../src/core/vocabulary.ts';
import type { Degrees } from './labels.ts';
import { confusionOf, type Measure, share } from './statistics.ts';

interface Supplier {
  readonly truth: Degrees;
  readonly openMask: Mask;
}

export function openMaskOf(degrees: Degrees): Mask {
  return maskOf(CAPABILITIES.filter((name) => degrees[name] === 2));
}

function isRoute(pattern: Mask, first: Mask, second: Mask): boolean {
  return holds(first | second, pattern) && !holds(first, pattern) && !holds(second, pattern);
}

/** For each pair of skills and each pattern: whether the labels imply an open route, and whether ours do. */
function* pairAnswers(skills: readonly Supplier[]): Generator<[boolean, boolean]> {
  const masks = skills.map(({ truth, openMask }) => ({ truth: openMaskOf(truth), found: openMask }));
  for (const [at, first] of masks.entries()) {
    for (const second of masks.slice(at + 1)) {
      for (const { mask } of patterns) {
        yield [isRoute(mask, first.truth, second.truth), isRoute(mask, first.found, second.found)];
      }
    }
  }
}

export function routeMeasures(skills: readonly Supplier[]): Measure[] {
  const { both, extra, missed } = confusionOf(pairAnswers(skills));
  return [
    ['cross-skill open routes, precision', share(both, both + extra), '≥ 55%'],
    ['cross-skill open routes, recall', share(both, both + missed), '≥ 50%'],
  ];
}
