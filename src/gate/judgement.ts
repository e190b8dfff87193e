import type { Pattern } from '../compose/patterns.ts';
import type { Level } from '../core/vocabulary.ts';
import type { Grant } from '../policy/ledger.ts';
import type { Policy } from '../policy/policy.ts';
import type { WaivedBy, Waivers } from '../policy/waivers.ts';
import type { Member } from './member.ts';
import type { PatternDescription, PatternReport, RouteReport } from './report.ts';

/** All that decides a level. */
export interface Law {
  readonly patterns: readonly Pattern[];
  /** Each rule's own level; loaded only where a policy could change one. */
  readonly ruleLevels: ReadonlyMap<string, Level>;
  readonly policy: Policy;
  readonly waivers: Waivers;
}

/** One set, and who in it is in question. */
export interface Case {
  /** The candidates of an install; in an audit or a scan, every skill. */
  readonly judged: readonly Member[];
  /** The rest of the set. */
  readonly others: readonly Member[];
  /** Whether the smallest fix may take out a judged skill: in an audit, but not where it is the one to install. */
  readonly judgedAreInstalled: boolean;
}

/** The outcome for one pattern at one grade in one set. */
export interface PatternJudgement {
  /** The worst level that no waiver covers. */
  readonly level: Level;
  readonly routes: readonly RouteReport[];
  readonly grants: readonly Grant[];
  /** The levels of the routes that need only one skill. */
  readonly alone: ReadonlyMap<Member, Level>;
  readonly waived: number;
  report(): PatternReport;
  allRoutes(): Iterable<RouteReport>;
}

export function describePattern({ severity, capabilities, summary }: Pattern): PatternDescription {
  return { severity, capabilities, summary };
}

export function gatingLevel({
  level,
  waived,
}: {
  readonly level: Level;
  readonly waived?: WaivedBy | undefined;
}): Level {
  return waived ? 'INFO' : level;
}
