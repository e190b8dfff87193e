import { UserError } from '../core/errors.ts';
import type { Skill } from '../skill/types.ts';

export const SOURCE_KINDS = ['local', 'git', 'download', 'clawhub', 'well-known'] as const;

export interface Source {
  readonly kind: (typeof SOURCE_KINDS)[number];
  /** An absolute path, or the URL of a repository, file, registry or site. */
  readonly location: string;
  /** A folder in the repository or archive, `[@owner/]slug` in a registry, or a name in an index. */
  readonly path?: string | undefined;
  /** The branch, tag, commit or version that was asked for. Without one, the newest is meant. */
  readonly ref?: string | undefined;
}

/** One way to understand what the user typed. */
export interface Reading {
  readonly source: Source;
  /** A skill that the spelling itself names. */
  readonly skill?: string | undefined;
}

/** A skill that a source holds. Only the chosen ones are read in full. */
export interface Offer {
  readonly name: string;
  readonly description: string;
  /** Names this skill alone. */
  readonly source: Source;
  /** The commit or version that the source gave. */
  readonly revision?: string | undefined;
  load(): Promise<Skill>;
}

/** A skill held in memory, ready for the gate. */
export interface StagedSkill {
  readonly skill: Skill;
  /** A safe name for its folder. */
  readonly name: string;
  /** Without credentials, so it may be stored and shown. */
  readonly source: Source;
  readonly revision?: string | undefined;
  /** The source without a version. */
  readonly origin: string;
  /** For `--compile`: the emitter, and the digest of what the source gave. */
  readonly compiled?: { readonly target: string; readonly from: string } | undefined;
}

/** What the fetches of one command share. */
export interface Session {
  readonly signal: AbortSignal | undefined;
  /** Told what is being waited for. */
  readonly onProgress: ((line: string) => void) | undefined;
  /** What the user should know, such as something that was left out. */
  readonly notices: string[];
  /** Sources that will be asked for, so that those in one repository can be fetched together. */
  readonly expected: Source[];
  /** Run when the session ends. */
  readonly cleanups: (() => void)[];
  /** Does the work of each key once, so that ten skills of one repository cost one fetch. */
  once<T>(key: string, work: () => Promise<T>): Promise<T>;
}

/** The source is not there under this reading, so the next reading is worth trying. */
export class NotFoundError extends UserError {}

/** The repository is there and the ref is not, so it is worth asking again for another. */
export class MissingRefError extends NotFoundError {}
