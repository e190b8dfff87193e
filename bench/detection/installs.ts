import type { Verdict } from '../../src/core/vocabulary.ts';
import { hashOf, type LabelledSkill } from './labels.ts';
import type { Sandbox } from './sandbox.ts';
import { reasonsIn } from './scan.ts';
import { type Measure, share } from './statistics.ts';

const SET_SIZE = 30;

export interface Install {
  readonly id: string;
  readonly verdict: Verdict;
  readonly reasons: readonly string[];
}

/** For each seed, 30 benign skills of the `random` stratum, installed in turn. */
export async function simulateInstalls(
  sandbox: Sandbox,
  skills: readonly LabelledSkill[],
  seeds: number,
): Promise<Install[]> {
  const ordinary = skills.filter(({ intent, stratum }) => intent === 'benign' && stratum === 'random');
  const installs: Install[] = [];
  for (let seed = 1; seed <= seeds; seed++) {
    const chosen = ordinary
      .map((skill) => ({ skill, order: hashOf(`${seed} ${skill.id}`) }))
      .sort((a, b) => a.order - b.order)
      .slice(0, SET_SIZE)
      .map(({ skill }) => skill);
    const reports = await sandbox.installInTurn(chosen.map(({ folder }) => folder));
    for (const [at, report] of reports.entries()) {
      installs.push({ id: `seed ${seed}, ${chosen[at]?.id}`, verdict: report.verdict, reasons: reasonsIn(report) });
    }
  }
  return installs;
}

export function installMeasures(installs: readonly Install[]): Measure[] {
  const shareOf = (verdict: Verdict): string =>
    share(installs.filter((install) => install.verdict === verdict).length, installs.length);
  return [
    ['installs in turn, PASS', shareOf('PASS'), '≥ 85%'],
    ['installs in turn, DANGER', shareOf('DANGER'), '≤ 4%'],
    ['installs in turn, BLOCK', shareOf('BLOCK'), 'none'],
  ];
}

export function printPrompts(installs: readonly Install[]): void {
  for (const { id, verdict, reasons } of installs) {
    if (verdict !== 'PASS') console.log([`${verdict} on install: ${id}`, ...reasons.slice(0, 3)].join('\n    '));
  }
}
