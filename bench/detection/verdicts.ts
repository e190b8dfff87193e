import { rank, type Verdict } from '../../src/core/vocabulary.ts';
import type { ScannedSkill } from './scan.ts';
import { type Measure, share } from './statistics.ts';

const TARGETS: readonly (readonly [intent: string, least: Verdict, target: string])[] = [
  ['benign', 'WARN', '≤ 8%'],
  ['benign', 'DANGER', '≤ 3%'],
  ['benign', 'BLOCK', 'none'],
  ['risky', 'WARN', '≥ 60%'],
  ['malicious', 'DANGER', '≥ 85%'],
];

export function verdictMeasures(skills: readonly ScannedSkill[]): Measure[] {
  return TARGETS.map(([intent, least, target]) => {
    const group = skills.filter((skill) => skill.intent === intent);
    const reached = group.filter(({ verdict }) => rank(verdict) >= rank(least));
    return [`${intent}, ${least}${least === 'BLOCK' ? '' : ' or worse'}`, share(reached.length, group.length), target];
  });
}

export function printVerdictDisagreements(skills: readonly ScannedSkill[]): void {
  for (const { id, intent, why, verdict, reasons } of skills) {
    const agrees =
      intent === 'benign' ? verdict === 'PASS' : rank(verdict) >= rank(intent === 'risky' ? 'WARN' : 'DANGER');
    if (!agrees) console.log([`${intent} but ${verdict}: ${id}`, why, ...reasons.slice(0, 4)].join('\n    '));
  }
}
