import { bitOf, holds, type MaskGrade } from '../compose/masks.ts';
import type { Pattern } from '../compose/patterns.ts';
import { supplyingEvidence } from '../compose/summary.ts';
import { shortId } from '../core/hash.ts';
import type { Supplier } from '../policy/ledger.ts';
import { type Ruling, ruleOnMaskRoute } from '../policy/route-levels.ts';
import type { Acceptance } from '../policy/waivers.ts';
import type { Law } from './judgement.ts';
import type { Member } from './member.ts';
import type { RouteEvidence, RouteReport } from './report.ts';

/** One pattern at one grade in one set: what is the same for all of its routes. */
export interface Question {
  readonly law: Law;
  readonly pattern: Pattern;
  readonly grade: MaskGrade;
  /** The skills that the user has not approved yet. */
  readonly newcomers: ReadonlySet<Member>;
  /** Whether the structural union holds the pattern only with them. */
  readonly structurallyNew: boolean;
  readonly accepted: Readonly<Record<MaskGrade, Acceptance | undefined>>;
}

/** Whether a skill is new to the user, as a supplier of this pattern. */
export function isUnseen({ newcomers, accepted }: Question, grade: MaskGrade, member: Member): boolean {
  return newcomers.has(member) && !accepted[grade]?.covers(member);
}

function unionOver(members: readonly Member[], maskOf: (member: Member) => number): number {
  return members.reduce((union, member) => union | maskOf(member), 0);
}

export function ruleOn(question: Question, members: readonly Member[]): Ruling & { readonly accepted: boolean } {
  const { pattern, grade, accepted } = question;
  const structureAccepted =
    accepted.structural !== undefined && !members.some((member) => isUnseen(question, 'structural', member));
  const route = {
    pattern,
    skills: members.length,
    open: pattern.mask & unionOver(members, ({ summary }) => summary.open),
    accepted: grade === 'open' ? accepted.open !== undefined : structureAccepted,
    openFromNewcomers:
      pattern.mask & unionOver(members, (member) => (isUnseen(question, grade, member) ? member.summary.open : 0)),
    newlyHeld: question.structurallyNew && !structureAccepted,
    prose: !holds(
      unionOver(members, ({ summary }) => summary.coded[grade]),
      pattern.mask,
    ),
  };
  const ruling = ruleOnMaskRoute(route, question.law.policy);
  return { ...ruling, accepted: route.accepted && ruling.level === 'INFO' };
}

export function supplierOf({ name, home, origin, summary }: Member, pattern: Pattern): Supplier {
  const behaviour: Record<string, string> = {};
  for (const capability of pattern.capabilities) {
    const hash = summary.behaviour[capability];
    if (hash) behaviour[capability] = hash;
  }
  return { name, path: home, origin, behaviour };
}

function evidenceFor({ pattern, grade }: Question, members: readonly Member[]): (RouteEvidence & { member: Member })[] {
  return pattern.capabilities.flatMap((capability) => {
    const strength = ({ summary }: Member): number =>
      [summary[grade], summary.open, summary.coded[grade]].filter((mask) => mask & bitOf(capability)).length;
    const member = members.reduce((best, other) => (strength(other) > strength(best) ? other : best));
    const [evidence] = supplyingEvidence(member.label, capability, grade);
    if (!evidence) return [];
    const { file, line, excerpt, target, reach } = evidence;
    return [
      {
        member,
        skill: member.name,
        path: member.path,
        capability,
        reach,
        file,
        line,
        excerpt,
        ...(target && { target }),
      },
    ];
  });
}

export function routeOf(question: Question, members: readonly Member[]): RouteReport {
  const { law, pattern, grade } = question;
  const { accepted, ...ruling } = ruleOn(question, members);
  const evidence = evidenceFor(question, members);
  const idBy = (identify: (member: Member) => string): string =>
    shortId(
      pattern.id,
      grade,
      ...evidence.flatMap(({ member, capability }) => [identify(member), member.summary.behaviour[capability]]),
    );
  const id = idBy(({ origin }) => origin);
  const fingerprint = idBy(({ name }) => name);
  const waived = accepted
    ? question.accepted[grade]?.by
    : law.waivers.forItem({ id, fingerprint, level: ruling.level });
  return {
    id,
    fingerprint,
    pattern: pattern.id,
    grade,
    ...ruling,
    skills: [...new Set(evidence.map(({ member }) => member))].map(({ name }) => name),
    evidence: evidence.map(({ member: _member, ...step }) => step),
    ...(waived && { waived }),
  };
}
