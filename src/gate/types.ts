import type { SetKey, Target } from '../agents/types.ts';
import type { Label } from '../core/label.ts';
import type { Profile } from '../core/vocabulary.ts';
import type { Approval, Grant, Join, Terms } from '../policy/ledger.ts';
import type { Policy } from '../policy/policy.ts';
import type { Skill } from '../skill/types.ts';
import type { Report, RouteReport } from './report.ts';

export interface GateOptions {
  readonly cwd: string;
  /** `--policy`: a policy file that the user vouches for. */
  readonly policyFile?: string | undefined;
  readonly profile?: Profile | undefined;
  /** The checks' ids are not shown, so `allow ID` goes on meaning the last report that the user saw. */
  readonly unshown?: true;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A skill that asks to join a set. */
export interface Candidate {
  readonly skill: Skill;
  /** Where it comes from, without a version: a real path, or a URL with its subfolder. Ids are made from it. */
  readonly origin: string;
  /** Where it would land. Whatever is there now is left out of the set. */
  readonly destination: string;
}

/** A skill on disk, with its label. */
export interface Labelled {
  readonly name: string;
  readonly path: string;
  readonly label: Label;
  /** Against the digest that last passed the gate at this path. */
  readonly approval: 'approved' | 'changed' | 'none';
}

/** What admitting a check would record. Plain JSON, so a hook can keep it until the user has answered. */
export interface Admission {
  /** By path. */
  readonly approvals: Readonly<Record<string, Approval>>;
  /** One for each thing that gates. */
  readonly grants: readonly Grant[];
  readonly joins: readonly Join[];
  readonly sets: readonly SetKey[];
}

export interface Check {
  readonly report: Report;
  /** Every route, lazily, for `--pairs`. */
  allRoutes(): Iterable<RouteReport>;
  readonly admission: Admission;
  /** The policy file that forbids waivers. With one, a WARN or DANGER cannot be accepted: refuse, and do not ask. */
  readonly waiversForbiddenBy: string | undefined;
}

export interface AuditOptions {
  /** Narrows each set before it is judged. */
  readonly keep?: ((skill: Labelled) => boolean) | undefined;
}

export interface Gate {
  readonly policy: Policy;
  /** Each skill as a set of one. */
  scan(paths: readonly string[]): Promise<Check>;
  audit(sets: readonly SetKey[], options?: AuditOptions): Promise<Check>;
  /**
   * One batch, against the target's sets and every indexed set that loads its folder. Reads the disk anew each time.
   * Those `ahead` count as installed, as the earlier batches of a dry run would be.
   */
  checkInstall(candidates: readonly Candidate[], target: Target, ahead?: readonly Candidate[]): Promise<Check>;
  /**
   * Records that the candidates passed, with a waiver for each WARN and DANGER that the user accepted.
   * Throws for a BLOCK, and where a policy forbids the waivers. Admitting twice is the same as once.
   */
  admit(admission: Admission): Promise<void>;
  /** Records what the user asked `allow` for, a BLOCK included. */
  allow(admission: Admission, terms: Terms): Promise<void>;
  /** Drops the approvals of removed skills, and brings the target's indexed sets up to date. */
  forget(paths: readonly string[], target: Target): Promise<void>;
  /** Labels through the index. */
  label(paths: readonly string[]): Promise<Labelled[]>;
  /** The same, for a skill that is only in memory. */
  labelOf(skill: Skill): Promise<Label>;
  close(): void;
}
