import type { Capability, Level, Reach } from './vocabulary.ts';

/** A place in a skill. The path is relative to the skill and uses `/`; `a.zip!/b` is inside an archive. */
export interface Location {
  readonly file: string;
  readonly line: number;
  /** The source line, shortened, with secrets masked. */
  readonly excerpt: string;
  /** Of a line that the excerpt cuts short, so that ids change with any part of it. */
  readonly lineHash?: string;
  /** The host, path, variable or program, where it is known. */
  readonly target?: string;
}

export interface Evidence extends Location {
  readonly reach: Reach;
  /** Rests on prose or on the trained model, not on code or a declaration: cannot BLOCK. */
  readonly prose?: true;
  /** Part of a catalogued vendor's installer: shown, but takes part in no other route. */
  readonly installer?: true;
}

export interface CapabilityLabel {
  readonly reach: Reach;
  /** A few, strongest first: not an installer before installer, open before fixed, code before prose. */
  readonly evidence: readonly Evidence[];
}

export type Capabilities = Partial<Record<Capability, CapabilityLabel>>;

export const SOURCE_KINDS = [
  'secret',
  'environment',
  'private-file',
  'inventory',
  'download',
  'network-input',
] as const;
/** Data that the caller did not choose. `secret` is another program's, never the skill's own key. */
export type SourceKind = (typeof SOURCE_KINDS)[number];

export const SINK_KINDS = ['send', 'serve', 'execute', 'elevate'] as const;
/** `serve` answers other machines; `elevate` feeds a secret to sudo or its like. */
export type SinkKind = (typeof SINK_KINDS)[number];

/**
 * Where one step leaves data and another picks it up. The key of each kind:
 * - `path`: normalised, with `/` and no trailing one. It starts with `~` (home), `/` (temp is `/tmp`), `.` (workspace),
 *   `@self` (this skill's folder), `@skill/NAME` (another's) or `$NAME` (a variable's). `*` stands for unknown text or a
 *   glob within a segment. A folder covers everything under it.
 * - `variable`: an environment variable's name, or `the clipboard`.
 * - `input`: what is handed to a skill or its scripts; the key is the skill's name, or `@self`.
 * - `output`: what a skill's scripts print or return; keyed like `input`.
 */
export type PlaceKind = 'path' | 'variable' | 'input' | 'output';

interface Step extends Location {
  /** The capability that this step uses. */
  readonly capability: Capability;
  readonly prose?: true;
}

export interface SourceStep extends Step {
  readonly role: 'source';
  readonly kind: SourceKind;
  /** A download from a catalogued vendor's installer URL. */
  readonly vendor?: true;
  /** The programs and domains to which the secret may go. */
  readonly owners?: readonly string[];
}

export interface PlaceStep extends Step {
  readonly role: 'place';
  readonly kind: PlaceKind;
  readonly key: string;
}

export interface SinkStep extends Step {
  readonly role: 'sink';
  readonly kind: SinkKind;
  /** Ends in the user's own account, through a catalogued vendor CLI. */
  readonly vendor?: true;
  /** The host or the vendor's program that receives the data, unless it publishes it. */
  readonly recipient?: string;
}

/** Data traced from one line of a skill to another. `compose` joins flows at places, in one skill and across skills. */
export interface Flow {
  readonly from: SourceStep | PlaceStep;
  readonly to: PlaceStep | SinkStep;
}

export interface Finding extends Location {
  readonly rule: string;
  readonly level: Level;
  /** Our own words, with no text from the skill, because hooks pass it to a model. */
  readonly message: string;
  /** About content that could not be read: a waiver for it is tied to the digest. */
  readonly unread?: true;
}

export type Spot = Pick<Location, 'file' | 'line'>;

/** What `compile` needs of the facts, kept with the label so that it analyses no skill twice. */
export interface Traits {
  /** The first HTTP request, use of an HTML parser, destructive database operation and loop with no fixed end. */
  readonly http?: Spot | undefined;
  readonly parsing?: Spot | undefined;
  readonly database?: Spot | undefined;
  readonly loop?: Spot | undefined;
  /** Every host that it sends to, when all are known. */
  readonly hosts?: readonly string[] | undefined;
  /** MCP servers, by name. */
  readonly usedServers: readonly (readonly [string, Spot])[];
  readonly declaredServers: readonly (readonly [string, Spot])[];
}

export const DECLARED_FIELDS = ['action', 'target', 'level', 'function'] as const;
export type DeclaredField = (typeof DECLARED_FIELDS)[number];

/** One value under the frontmatter's `metadata`, as it was written. A list gives several. */
export interface Declaration extends Spot {
  readonly field: DeclaredField;
  /** Absent when the field holds a mapping. */
  readonly value?: string;
}

/** A change that no capability shows: a request or a subcommand that alters what it is sent to. */
export interface Change extends Spot {
  readonly kind: 'request' | 'command';
}

/** All that is known from a skill's bytes. Plain JSON, cached by digest, so it holds nothing about the folder. */
export interface Label {
  readonly digest: string;
  readonly declaredName?: string;
  readonly description: string;
  /** False when some file was not read or analysed. */
  readonly complete: boolean;
  readonly capabilities: Capabilities;
  readonly flows: readonly Flow[];
  readonly findings: readonly Finding[];
  readonly traits: Traits;
  readonly declarations: readonly Declaration[];
  readonly change?: Change | undefined;
}

/** What ids take of a location: its text and target, and never its line number. */
export function identityOf({ target, excerpt, lineHash }: Location): string {
  return JSON.stringify([target, lineHash ?? excerpt]);
}
