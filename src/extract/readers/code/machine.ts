import type { SkillFile } from '../../../skill/types.ts';
import type { Reading, Snippet } from '../../facts.ts';
import type { Reporter } from './reporter.ts';
import type { Memory, Scope } from './scope.ts';
import type { Term } from './terms.ts';
import type { FunctionNode, Node, Program } from './tree.ts';

export interface Closure {
  readonly kind: 'closure';
  readonly node: FunctionNode;
  readonly scope: Scope;
  readonly snippet: Snippet;
  /** The receiver, once a method is taken from its object. */
  readonly self?: Term;
  /** The library's decorator that calls it. */
  readonly decorator?: Term;
}

export interface Class {
  readonly kind: 'class';
  readonly members: Scope;
  readonly base?: Class;
  /** The dotted name of a library's class that it extends. */
  readonly extended?: string;
  /** The instance on which methods that nobody calls are read. */
  latest?: Term;
}

export interface Instance {
  readonly kind: 'instance';
  readonly of: Class;
  readonly members: Scope;
}

/** What the file itself defines, or a function that the evaluator makes. */
export type Thing = Closure | Class | Instance | { readonly kind: 'native'; readonly run: Intrinsic };

export interface Call {
  /** Tells this call from others in the file, and has its line. */
  readonly node: { readonly line: number };
  readonly callee: string;
  readonly receiver?: Term;
  /** Where the receiver is kept, for a method that changes it. */
  readonly place?: Node;
  readonly args: readonly Term[];
  /** Where the arguments are kept, for a function that changes them. */
  readonly places?: readonly Node[];
  readonly named: ReadonlyMap<string, Term>;
}

/** What a function of a language's library means. Without a result, it is reported as any other call. */
export type Intrinsic = (call: Call, machine: Machine) => Term | undefined;

/** What the evaluator needs to know of one language. */
export interface Dialect {
  /** By dotted name. */
  readonly functions: ReadonlyMap<string, Intrinsic>;
  /** By name, on any receiver that is data. */
  readonly methods: ReadonlyMap<string, Intrinsic>;
  /** By dotted name. */
  readonly constants: ReadonlyMap<string, Term>;
  /** Properties that can be worked out, by name. */
  readonly properties: ReadonlyMap<string, (object: Term) => Term | undefined>;
  /** Dotted names that are worked out from the path of the file itself. */
  readonly ownFile: ReadonlyMap<string, (file: Term) => Term>;
  /** Dotted names of the environment. */
  readonly environments: ReadonlySet<string>;
  /** Matches dotted names whose value, result or callback arguments come from the caller. */
  readonly callerInput: RegExp;
  /** The usual dotted name, for one that has several. */
  readonly aliases: ReadonlyMap<string, string>;
  /** What documentation means by a name that it does not import. */
  readonly implied: ReadonlyMap<string, string>;
  readonly constructorName: string;
  /** The fields of records among the arguments count as named arguments. */
  readonly namesFields: boolean;
}

/** What has been spent on one function, and the calls that were put off. */
export interface Account {
  closure: Closure;
  owner?: Class;
  runs: number;
  steps: number;
  active: boolean;
  result?: Term;
  postponed?: Call;
}

/** The state of reading one snippet. */
export interface Machine {
  readonly dialect: Dialect;
  readonly parse: (snippet: Snippet) => Program;
  /** Where the reading began. The reporter knows which file it is in now. */
  readonly entry: Snippet;
  readonly reading: Reading;
  readonly modules: Map<SkillFile, Term | undefined>;
  readonly reporter: Reporter;
  readonly memory: Memory;
  readonly globals: Scope;
  readonly accounts: Map<FunctionNode, Account>;
  /** Callbacks that run once the top level has. */
  readonly queue: (() => void)[];
  /** The defaults of declared command-line options. */
  readonly options: Map<string, Term>;
  scope: Scope;
  /** What the current function has returned so far. Absent at the top level. */
  returned: Term | undefined;
  /** Characters of code, with those of imported files. */
  size: number;
  steps: number;
  depth: number;
}

export const NO_NAMES: ReadonlyMap<string, Term> = new Map();

/** A table from entries whose keys list several names, parted by spaces. */
export function table<T>(entries: Readonly<Record<string, T>>): Map<string, T> {
  return new Map(
    Object.entries(entries).flatMap(([names, value]) => names.split(' ').map((name) => [name, value] as const)),
  );
}

export function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}
