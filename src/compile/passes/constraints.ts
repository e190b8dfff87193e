import type { Spot } from '../../core/label.ts';
import {
  CONSTRAINT_KINDS,
  type Constraint,
  type ConstraintKind,
  isPlainName,
  MOST_NAMES,
  sentenceOf,
} from '../../skill/constraints.ts';
import { declared } from '../declarations.ts';
import type { SkillIr } from '../ir.ts';
import { isAtLeast, type Tier } from './tier.ts';

/** A constraint, with the line that called for it. */
export interface Injected extends Constraint {
  readonly spot?: Spot | undefined;
}

const VARIABLE = /^[A-Z][A-Z\d_]+$/;

/** SkCC's four rules. */
function fromFacts({ label: { traits } }: SkillIr): Injected[] {
  return (['http', 'parsing', 'database', 'loop'] as const).flatMap((kind) =>
    traits[kind] ? { kind, names: [], spot: traits[kind] } : [],
  );
}

function fromTargets({ label: { capabilities, traits } }: SkillIr, tier: Tier): Injected[] {
  const constraints: Injected[] = [];
  const { hosts } = traits;
  // Naming the hosts of a skill that is in doubt would vouch for them.
  if (hosts && hosts.length <= MOST_NAMES && hosts.every(isPlainName) && tier !== 'critical') {
    constraints.push({ kind: 'hosts', names: hosts, spot: capabilities.net_out?.evidence[0] });
  }
  const keys = capabilities.cred_access?.evidence.filter(
    ({ target = '' }) => VARIABLE.test(target) && isPlainName(target),
  );
  if (keys?.length) {
    const names = [...new Set(keys.map(({ target = '' }) => target))].sort().slice(0, MOST_NAMES);
    constraints.push({ kind: 'secrets', names, spot: keys[0] });
  }
  return constraints;
}

/** The constraints that the skill calls for by itself. */
export function ownConstraints(ir: SkillIr, tier: Tier): Injected[] {
  const needsConsent = isAtLeast(tier, 'high') || String(declared(ir.skill, 'hitl_required')) === 'true';
  return [
    { kind: 'tier', names: [tier] },
    ...(tier === 'critical' ? [{ kind: 'request', names: [] } as const] : []),
    ...(needsConsent ? [{ kind: 'approval', names: [] } as const] : []),
    ...fromFacts(ir),
    ...fromTargets(ir, tier),
  ];
}

/** Those of an earlier compilation stay, but for the kinds of which there can be only one. */
export function mergeConstraints(fresh: readonly Constraint[], earlier: readonly Constraint[]): Constraint[] {
  const renewed = (kind: ConstraintKind): boolean =>
    (kind === 'tier' || kind === 'hosts') && fresh.some((constraint) => constraint.kind === kind);
  const all = [...earlier.filter(({ kind }) => !renewed(kind)), ...fresh];
  return [...new Map(all.map(({ kind, names }) => [sentenceOf({ kind, names }), { kind, names }])).values()].sort(
    (first, second) => CONSTRAINT_KINDS.indexOf(first.kind) - CONSTRAINT_KINDS.indexOf(second.kind),
  );
}
