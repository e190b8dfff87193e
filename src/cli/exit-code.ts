import { rank, type Verdict } from '../core/vocabulary.ts';

const THRESHOLDS = { warn: 'WARN', danger: 'DANGER', block: 'BLOCK' } as const;

export type FailOn = keyof typeof THRESHOLDS;

export function exitCodeFor(verdict: Verdict, failOn: FailOn): 0 | 1 {
  return rank(verdict) >= rank(THRESHOLDS[failOn]) ? 1 : 0;
}
