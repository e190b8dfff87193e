import { summarise } from '../../src/compose/summary.ts';
import type { Capabilities } from '../../src/core/label.ts';
import { printable } from '../../src/core/text.ts';
import type { Verdict } from '../../src/core/vocabulary.ts';
import { gatingLevel } from '../../src/gate/judgement.ts';
import type { Report } from '../../src/gate/report.ts';
import type { Gate } from '../../src/gate/types.ts';
import { byCapability, type Degrees, degreeOf, type LabelledSkill } from './labels.ts';

export interface ScannedSkill extends LabelledSkill {
  readonly capabilities: Capabilities;
  readonly found: Degrees;
  /** The open capabilities that take part in routes. */
  readonly openMask: number;
  readonly verdict: Verdict;
  readonly reasons: readonly string[];
}

/** One line for each finding and route of a report that gates. */
export function reasonsIn({ skills, routes }: Report): string[] {
  const findings = skills.flatMap(({ findings }) => findings).filter((item) => gatingLevel(item) !== 'INFO');
  return [
    ...findings.map(({ level, rule, file, line, excerpt }) => `${level} ${rule} ${file}:${line} ${excerpt}`),
    ...routes
      .filter((route) => gatingLevel(route) !== 'INFO')
      .map(({ level, grade, pattern, evidence }) => {
        const steps = evidence.map(({ skill, capability, file, line }) => `${capability} ${skill}/${file}:${line}`);
        return `${level} ${grade} ${pattern}: ${steps.join(', ')}`;
      }),
  ].map(printable);
}

/** One at a time, so that the gate labels in this process, from the sources, and not in workers from an older build. */
export async function scanAll(gate: Gate, skills: readonly LabelledSkill[]): Promise<ScannedSkill[]> {
  const scanned: ScannedSkill[] = [];
  for (const skill of skills) {
    const { report } = await gate.scan([skill.folder]);
    for (const { label } of await gate.label([skill.folder])) {
      scanned.push({
        ...skill,
        capabilities: label.capabilities,
        found: byCapability((name) => degreeOf(label.capabilities[name]?.reach)),
        openMask: summarise(label).open,
        verdict: report.verdict,
        reasons: reasonsIn(report),
      });
    }
  }
  return scanned;
}
