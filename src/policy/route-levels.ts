import { type Mask, maskOf } from '../compose/masks.ts';
import type { Pattern } from '../compose/patterns.ts';
import { type Level, rank } from '../core/vocabulary.ts';
import type { Policy } from './policy.ts';

export interface Ruling {
  readonly level: Level;
  readonly why: string;
}

/** Open reach in one of these is worth a question of its own, even where its pattern is not. */
export const GUARDED: Mask = maskOf(['cred_access', 'net_in']);

/** What the verdict table asks of a route that masks decide. */
export interface MaskRoute {
  readonly pattern: Pattern;
  readonly skills: number;
  /** The pattern's capabilities that have open reach in the route. */
  readonly open: Mask;
  /** The user has accepted the pattern at this route's grade. */
  readonly accepted: boolean;
  /** What skills that no waiver names yet supply with open reach. */
  readonly openFromNewcomers: Mask;
  /** The structural union newly holds the pattern, and no waiver covers that. */
  readonly newlyHeld: boolean;
  readonly prose: boolean;
}

export interface LinkedRoute {
  readonly pattern: Pattern;
  readonly vendorInstaller: boolean;
  readonly ownAccount: boolean;
  /** The host that it downloads from or sends to. */
  readonly remote: string | undefined;
  readonly prose: boolean;
}

function openRuling({ pattern, skills }: MaskRoute): Ruling {
  if (pattern.severity === 'medium' && skills === 1) {
    return { level: 'INFO', why: 'One skill does this as its own job, and the pattern is of medium severity.' };
  }
  return {
    level: pattern.severity === 'critical' ? 'DANGER' : 'WARN',
    why: 'Every step takes a target that the caller chooses, so whoever steers the agent can drive it.',
  };
}

function acceptedRuling({ openFromNewcomers }: MaskRoute): Ruling {
  return openFromNewcomers & GUARDED
    ? {
        level: 'WARN',
        why: "You accepted this pattern, but this adds a new way to others' secrets or in from the network.",
      }
    : { level: 'INFO', why: 'You have accepted this pattern for this set.' };
}

function structuralRuling({ pattern, open }: MaskRoute): Ruling {
  return pattern.severity === 'critical' && open & GUARDED
    ? {
        level: 'WARN',
        why: "The other steps are fixed, but this one reaches others' secrets or listens to the network.",
      }
    : { level: 'INFO', why: "Some step reaches only the skill's own targets, and no data is traced through it." };
}

function linkedRuling({ pattern, vendorInstaller, ownAccount }: LinkedRoute): Ruling {
  if (vendorInstaller) return { level: 'WARN', why: "It runs a download from a known vendor's installer address." };
  if (ownAccount)
    return { level: 'WARN', why: "The data is traced, and ends in your own account through a vendor's CLI." };
  return { level: pattern.severity === 'critical' ? 'BLOCK' : 'DANGER', why: 'The data is traced from end to end.' };
}

function withPolicy(ruling: Ruling, level: Level): Ruling {
  return level === ruling.level ? ruling : { level, why: 'The policy sets this level.' };
}

function cappedForProse(ruling: Ruling, prose: boolean): Ruling {
  return prose && ruling.level === 'BLOCK'
    ? { level: 'DANGER', why: `${ruling.why} A step rests on prose alone, so it stops at DANGER.` }
    : ruling;
}

export function ruleOnMaskRoute(route: MaskRoute, policy: Policy): Ruling {
  const { pattern } = route;
  const grade = route.open === pattern.mask ? 'open' : 'structural';
  let ruling = acceptedRuling(route);
  if (!route.accepted) {
    const builtIn = grade === 'open' ? openRuling(route) : structuralRuling(route);
    ruling = withPolicy(builtIn, policy.levelFor({ name: pattern.id, grade }, builtIn.level));
  }
  const strictLevel = pattern.severity === 'critical' ? 'BLOCK' : 'WARN';
  if (policy.profile === 'strict' && route.newlyHeld && rank(strictLevel) > rank(ruling.level)) {
    ruling = {
      level: strictLevel,
      why: 'The strict profile gates every pattern that the set newly holds, at any reach.',
    };
  }
  return cappedForProse(ruling, route.prose);
}

export function ruleOnLink(route: LinkedRoute, policy: Policy): Ruling {
  const builtIn = linkedRuling(route);
  const level = policy.levelFor({ name: route.pattern.id, grade: 'linked', target: route.remote }, builtIn.level);
  return cappedForProse(withPolicy(builtIn, level), route.prose);
}
