import type { Level } from '../core/vocabulary.ts';
import type { Report, SkillReport, WaivedBy } from '../gate/report.ts';
import type { Gate, Labelled } from '../gate/types.ts';
import { type Diagnostic, diagnostic, WHOLE_SKILL } from './diagnostic.ts';

function isBlock({ level, waived }: { readonly level: Level; readonly waived?: WaivedBy }): boolean {
  return level === 'BLOCK' && !waived;
}

function reasonsFor({ path, findings }: SkillReport, { routes }: Report): Diagnostic[] {
  const reasons = [
    ...findings.filter(isBlock).map(({ id, rule, message, ...spot }) => ({ spot, id, text: `${rule}: ${message}` })),
    ...routes
      .filter((route) => isBlock(route) && route.evidence[0]?.path === path)
      .map(({ id, pattern, why, evidence }) => ({
        spot: evidence.at(-1) ?? WHOLE_SKILL,
        id,
        text: `${pattern}: ${why}`,
      })),
  ];
  return reasons.map(({ spot, id, text }) => diagnostic('refusal', 'blocked', spot, `BLOCK ${id}, ${text}`));
}

/** Why `scan` gives a BLOCK, by the path of each skill that gets one. */
export async function blockedAmong(
  skills: readonly Labelled[],
  gate: Gate,
): Promise<{ blocked: Map<string, Diagnostic[]>; notices: readonly string[] }> {
  // Judging costs more than compiling. Without a policy, only a rule or a traced flow can block.
  const hasPolicy = gate.policy.files.length > 0 || gate.policy.profile !== 'default';
  const suspects = skills.filter(
    ({ label }) => hasPolicy || label.findings.some(isBlock) || label.flows.some(({ from }) => from.role === 'source'),
  );
  const { report } = await gate.scan(suspects.map(({ path }) => path));
  const blocked = report.skills.filter(({ verdict }) => verdict === 'BLOCK');
  return { blocked: new Map(blocked.map((skill) => [skill.path, reasonsFor(skill, report)])), notices: report.notices };
}
