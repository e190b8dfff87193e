import type { Function as FunctionNode } from 'unbash';
import type { SkillFile } from '../../../skill/types.ts';
import type { Fact, Reading, Site, Value } from '../../facts.ts';
import type { Scope } from './scope.ts';

/** What the shell reader needs to know of the skill that it reads. */
export interface Bundle {
  /** The name in the frontmatter. The folder's name is no part of the digest, so no fact may depend on it. */
  readonly name: string | undefined;
  fileAt(path: string): SkillFile | undefined;
  /** Throws when the time for this skill is up. */
  tick(): void;
}

/** A text that was parsed, to which the positions in its tree refer. */
export interface Source {
  readonly site: Site;
  readonly lineStarts: readonly number[];
}

/** What lasts from one fence of a document to the next, as it would in the agent's terminal. */
export interface Session {
  readonly scope: Scope;
  readonly functions: Map<string, ShellFunction>;
  /** By path, the pieces that were written to a file. They are joined only when it is read. */
  readonly written: Map<string, Value[]>;
  /** The commands that decoded a literal. */
  readonly decoders: Set<Fact>;
}

export interface ShellFunction {
  readonly node: FunctionNode;
  readonly source: Source;
  calls: number;
  running: boolean;
}

/** `$1` and the rest. `rest` stands for any number of further arguments. */
export interface Parameters {
  readonly known: readonly Value[];
  readonly rest?: Value | undefined;
}

/** The state of one snippet as it is read. */
export interface Shell extends Session {
  readonly reading: Reading;
  readonly bundle: Bundle;
  readonly documented: boolean;
  /** What flowed into the holes of code that another language built. */
  input: Value | undefined;
  /** The bundled files that `source` has read. */
  readonly sourced: Set<string>;
  /** Variables already read from the environment, so that each gives one fact. */
  readonly environment: Map<string, Value>;
  /** Where the text of each here-document starts. */
  readonly hereDocuments: Map<Value, Site>;
  /** The paths that `exec 3<>…` opened. */
  readonly descriptors: Map<string, Value>;
  /** Where `exec > FILE` sends all that the script prints. */
  readonly diversions: ((output: Value) => void)[];
  source: Source;
  parameters: Parameters;
  cwd: string;
  /** What `read` gets in a loop that is fed by a pipe or a file. */
  loopInput: Value | undefined;
  looping: boolean;
  /** Commands left before loops and calls stop being unrolled. */
  budget: number;
  /** Of `eval` and `source`, which share this state. */
  depth: number;
}

export interface Streams {
  readonly stdin?: Value | undefined;
  /** Output goes to a pipe, a file or a variable. */
  readonly captured: boolean;
}

/** A command whose words have been expanded. */
export interface Invocation extends Streams {
  readonly site: Site;
  readonly program: string;
  readonly path: Value;
  readonly args: readonly Value[];
  readonly wrappers: readonly string[];
}
