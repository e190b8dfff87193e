import { findLinks } from '../../compose/links.ts';
import { holds } from '../../compose/masks.ts';
import patterns from '../../compose/patterns.static.ts';
import type { Summary } from '../../compose/summary.ts';
import type { Spot } from '../../core/label.ts';
import { rank } from '../../core/vocabulary.ts';
import { declared, spotOfKey } from '../declarations.ts';
import { type Diagnostic, diagnostic } from '../diagnostic.ts';
import type { SkillIr } from '../ir.ts';

export const TIERS = ['low', 'medium', 'high', 'critical'] as const;
export type Tier = (typeof TIERS)[number];

export function isAtLeast(tier: Tier, floor: Tier): boolean {
  return TIERS.indexOf(tier) >= TIERS.indexOf(floor);
}

type Reason = readonly [tier: Tier, why: string, spot?: Spot | undefined];

/** Waivers and policies play no part, so a skill has the same tier on every machine. */
function* evidenceOf({ skill, label }: SkillIr, summary: Summary): Generator<Reason> {
  for (const finding of label.findings.filter(({ level }) => level !== 'INFO')) {
    yield [rank(finding.level) >= rank('DANGER') ? 'critical' : 'high', `the finding ${finding.rule}`, finding];
  }
  for (const { pattern, source, sink } of findLinks(
    patterns,
    [{ names: [skill.name], flows: label.flows }],
    () => true,
  )) {
    yield [source.vendor || sink.vendor ? 'high' : 'critical', `a traced ${pattern.id}`, sink];
  }
  for (const { id, mask, severity, capabilities } of patterns) {
    const spot = capabilities[0] && label.capabilities[capabilities[0]]?.evidence[0];
    if (holds(summary.open, mask)) yield [severity, `an open ${id}`, spot];
  }
  for (const [capability, { reach, evidence }] of Object.entries(label.capabilities)) {
    const grave = reach === 'open' && (capability === 'cred_access' || capability === 'net_in');
    yield [grave ? 'high' : 'medium', `${reach} ${capability}`, evidence[0]];
  }
}

function tierNamed(value: unknown): Tier | undefined {
  return TIERS.find((tier) => typeof value === 'string' && value.trim().toLowerCase() === tier);
}

/** The tier that the evidence gives. An author, or an earlier compilation, can raise it and cannot lower it. */
export function deriveTier(ir: SkillIr, summary: Summary): { tier: Tier; diagnostics: Diagnostic[] } {
  const { skill } = ir;
  const written = declared(skill, 'security_level');
  const claimed = tierNamed(written);
  const where = spotOfKey(skill, 'security_level');
  const reasons: Reason[] = [
    ...evidenceOf(ir, summary),
    [claimed ?? 'low', 'its declared security_level'],
    ...ir.constraints
      .filter(({ kind }) => kind === 'tier')
      .map(({ names }): Reason => [tierNamed(names[0]) ?? 'low', 'an earlier compilation']),
  ];
  const [tier, why, spot = where] = reasons.reduce((top, reason) => (isAtLeast(top[0], reason[0]) ? top : reason));
  const diagnostics = tier === 'low' ? [] : [diagnostic('note', 'tier', spot, `The tier is ${tier}, from ${why}.`)];
  if (written !== undefined && !claimed) {
    diagnostics.push(
      diagnostic('warning', 'unknown-tier', where, `security_level must be one of ${TIERS.join(', ')}.`),
    );
  } else if (claimed && claimed !== tier) {
    const message = `security_level says ${claimed}, but ${why} makes it ${tier}. An author can only raise the tier.`;
    diagnostics.push(diagnostic('warning', 'tier-too-low', where, message));
  }
  return { tier, diagnostics };
}
