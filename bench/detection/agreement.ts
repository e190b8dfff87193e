import { CAPABILITIES, type Capability } from '../../src/core/vocabulary.ts';
import type { Degree, Degrees } from './labels.ts';
import { type Confusion, confusionOf, kappa, mean, printTable } from './statistics.ts';

export interface Comparison {
  readonly truth: Degrees;
  readonly found: Degrees;
}

/** Open `env_read` is too rare to measure. */
const OPEN_MEASURED = CAPABILITIES.filter((name) => name !== 'env_read');

function confusionAt(skills: readonly Comparison[], name: Capability, least: Degree): Confusion {
  return confusionOf(skills.map(({ truth, found }) => [truth[name] >= least, found[name] >= least]));
}

export function printAgreement(skills: readonly Comparison[]): void {
  const cells = (name: Capability, least: Degree): (string | number)[] => {
    const counts = confusionAt(skills, name, least);
    return [Number.isNaN(kappa(counts)) ? '-' : kappa(counts).toFixed(2), counts.both, counts.extra, counts.missed];
  };
  const meanKappa = (names: readonly Capability[], least: Degree): string =>
    mean(names.map((name) => kappa(confusionAt(skills, name, least)))).toFixed(3);
  printTable([
    ['capability', 'has: κ', 'both', 'extra', 'missed', 'open: κ', 'both', 'extra', 'missed'],
    ...CAPABILITIES.map((name) => [name, ...cells(name, 1), ...cells(name, 2)]),
    ['mean', meanKappa(CAPABILITIES, 1), '', '', '', meanKappa(OPEN_MEASURED, 2)],
    ['target', '≥ 0.75', '', '', '', '≥ 0.60'],
  ]);
}
