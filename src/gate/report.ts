import type { LoadedSkill } from '../agents/types.ts';
import type { Capabilities, Finding, Location, Spot } from '../core/label.ts';
import type { Capability, Grade, Level, Profile, Reach, Severity, Verdict } from '../core/vocabulary.ts';
import type { StaleWaiver, WaivedBy } from '../policy/waivers.ts';

export type { StaleWaiver, WaivedBy };

export interface FindingReport extends Finding {
  /** For `allow` and `explain`. */
  readonly id: string;
  /** Like the id, but made from the skill's name in place of its origin, so it is the same in every checkout. */
  readonly fingerprint: string;
  readonly waived?: WaivedBy;
}

export interface SkillReport {
  readonly name: string;
  /** Where its files are now: for a candidate, the source or the staging folder. */
  readonly path: string;
  readonly digest: string;
  /** Of the skill alone: its findings, and the routes that need no other skill. */
  readonly verdict: Verdict;
  readonly complete: boolean;
  readonly capabilities: Capabilities;
  readonly findings: readonly FindingReport[];
}

/** What a step of a linked route does with the data. */
export type StepAction = 'takes' | 'leaves' | 'picks-up' | 'sends' | 'serves' | 'executes' | 'elevates';

export interface RouteEvidence extends Location {
  readonly skill: string;
  /** The skill's `path`. */
  readonly path: string;
  readonly capability: Capability;
  /** On open and structural routes. */
  readonly reach?: Reach;
  /** On linked routes, whose evidence is in the order of the story. */
  readonly action?: StepAction;
}

export interface RouteReport {
  readonly id: string;
  readonly fingerprint: string;
  readonly pattern: string;
  readonly grade: Grade;
  readonly level: Level;
  /** Why it has this level, or does not gate. Our own words. */
  readonly why: string;
  readonly skills: readonly string[];
  readonly evidence: readonly RouteEvidence[];
  readonly waived?: WaivedBy;
}

export interface SkillPointer {
  readonly name: string;
  readonly path: string;
  readonly scope: LoadedSkill['scope'];
}

export interface PatternDescription {
  readonly severity: Severity;
  readonly capabilities: readonly Capability[];
  /** What it makes possible, in a sentence. */
  readonly summary: string;
}

/** One pattern at one grade in one set. */
export interface PatternReport extends PatternDescription {
  readonly pattern: string;
  readonly grade: Grade;
  /** The worst level among its routes that no waiver covers. */
  readonly level: Level;
  /** All of its routes, of which the report's `routes` lists the strongest few. */
  readonly routeCount: number;
  readonly routeIds: readonly string[];
  /** Names of the skills that supply each capability at this grade. */
  readonly suppliers: Partial<Record<Capability, readonly string[]>>;
  /** Where it gates: the fewest installed skills to take out of the set. Empty when a candidate completes it alone. */
  readonly fix?: readonly SkillPointer[];
}

export interface SetReport {
  readonly title: string;
  /** The agent and project, or else the folders. */
  readonly agent?: string;
  readonly project?: string;
  readonly folders?: readonly string[];
  readonly verdict: Verdict;
  /** The `path` of each installed skill. */
  readonly members: readonly string[];
  /** Worst first. */
  readonly patterns: readonly PatternReport[];
}

/** A skill that a level does not see, with the evidence if that is why. */
export interface LeftOut extends Partial<Spot> {
  readonly name: string;
  readonly path: string;
  readonly why: string;
}

/** A pattern that has fewer routes in what a level sees. Its `level` is the one in the whole set. */
export interface ClosedPattern extends Pick<PatternReport, 'pattern' | 'grade' | 'level'> {
  /** The set's title. */
  readonly set: string;
  readonly closed: number;
  readonly remaining: number;
}

/** How the sets that `audit --level` checked differ from the whole ones. */
export interface Attenuation {
  readonly level: string;
  readonly wholeVerdict: Verdict;
  readonly leftOut: readonly LeftOut[];
  readonly closedPatterns: readonly ClosedPattern[];
  /** Of the routes that an audit of the whole lists, those that need a skill which is left out. */
  readonly closedRoutes: readonly RouteReport[];
}

/** What `--format json` prints, and what every other format is drawn from. */
export interface Report {
  readonly schemaVersion: 1;
  readonly command: 'scan' | 'audit' | 'install';
  readonly profile: Profile;
  readonly verdict: Verdict;
  /** For `install`, the candidates. */
  readonly skills: readonly SkillReport[];
  /** Mode 1. */
  readonly newPatterns: { readonly structural: readonly string[]; readonly open: readonly string[] };
  /** Mode 2, worst first: every linked route, and the strongest few others of each pattern. */
  readonly routes: readonly RouteReport[];
  /** Each pattern that has a route. */
  readonly patterns: Readonly<Record<string, PatternDescription>>;
  /** Empty for `scan`, where each skill is a set of one. */
  readonly sets: readonly SetReport[];
  readonly waived: number;
  readonly staleWaivers: readonly StaleWaiver[];
  readonly notices: readonly string[];
  readonly attenuation?: Attenuation;
}
