import type { Language, SkillFile } from '../skill/types.ts';

/** Stands in a value's text for each part that is not known. */
export const HOLE = '…';

/** What a reader could work out about an expression, a word or a stream. */
export interface Value {
  /**
   * Constants folded, paths joined with `/`. Every spelling of the home folder is `~`, of the temp folder `/tmp`, of the
   * working folder `.`, and of the skill's own folder `@self`. A variable with a default has the default's text.
   */
  readonly text: string;
  /** Some part comes from whoever steers the agent: an argument, standard input, a placeholder. */
  readonly caller: boolean;
  /** The facts whose result or output flows directly into this value. Never cyclic. */
  readonly from: readonly Fact[];
  /** The parts of a list or of a record, where they are known. `caller` and `from` cover them too. */
  readonly items?: readonly Value[];
  readonly fields?: ReadonlyMap<string, Value>;
}

/**
 * Whether the skill does a thing or only says it:
 * - `script`: bundled code that the agent could run, whatever is said of it;
 * - `step`: a command, code or sentence that the agent is told to carry out;
 * - `auto`: runs unasked (a hook, load-time shell, a lifecycle script, an MCP server's command);
 * - `test`: the skill's own tests, which give no capability but which a test runner may pick up;
 * - `sample`: code that teaches an API, to be written into the user's own program;
 * - `mention`: a prohibition, a warning, a checklist, a quotation, shown output.
 */
export type Context = 'script' | 'step' | 'auto' | 'test' | 'sample' | 'mention';

export interface Site {
  readonly file: string;
  /** 1-based, in the file. */
  readonly line: number;
  readonly language: Language;
  readonly context: Context;
  /** Not shown to a reader of the rendered page: a comment, a link definition. */
  readonly hidden?: true;
  /** Found by decoding base64, hex or the like; the line is that of the encoded text. */
  readonly decoded?: true;
}

/** A program that is run. Wrappers (`sudo`, `env`, `xargs`, `npx`, `uv run`, `python -m`) are seen through. */
export interface CommandFact {
  readonly kind: 'command';
  readonly site: Site;
  /** Lower case, without folder, version or `.exe`; a PowerShell alias is its cmdlet. Holds HOLE when unresolved. */
  readonly program: string;
  /** The program as it was written. */
  readonly path: Value;
  readonly args: readonly Value[];
  /** From a pipe, a here-document or a redirect. */
  readonly stdin?: Value;
  readonly wrappers: readonly string[];
  /** Where it runs, after a `cd` to a known folder. Paths among its arguments are already resolved against it. */
  readonly cwd?: string | undefined;
  /** Its output goes to a pipe, a file or a variable, not to the agent. */
  readonly captured: boolean;
}

/** A call of something that the file does not define. */
export interface CallFact {
  readonly kind: 'call';
  readonly site: Site;
  /**
   * Dotted, with imports and aliases resolved, `node:` dropped and `/` in a module's name kept. `()` marks a result, and
   * `$N` the Nth parameter of a callback, from 0: `requests.Session().post`, `open().write`, `http.createServer().$1.end`.
   * `?` is a receiver of unknown type: `?.write_text`. A callee that is built and not resolved holds HOLE.
   * A handler's return value is a call of `….$return`, as in `flask.Flask().route().$return`.
   */
  readonly callee: string;
  /** For a method. A file or path object has its path as its text. */
  readonly receiver?: Value;
  readonly args: readonly Value[];
  /** Keyword arguments; in JavaScript, the fields of object literals among the arguments. */
  readonly named: ReadonlyMap<string, Value>;
}

/** Readers report a `while` loop, or any other with no fixed end, as a member of this name. */
export const OPEN_LOOP = '$while';

/** A property of an import or a global that is read without a call, such as `sys.platform` or `flask.request.json`. */
export interface MemberFact {
  readonly kind: 'member';
  readonly site: Site;
  readonly name: string;
}

export interface ImportFact {
  readonly kind: 'import';
  readonly site: Site;
  /** Holds HOLE when it is built and not resolved. */
  readonly module: Value;
}

/** An environment variable that is read without being set in the file, or exported. */
export interface EnvFact {
  readonly kind: 'env';
  readonly site: Site;
  /** `all` takes the whole environment as data; passing it on to a child process does not. */
  readonly mode: 'read' | 'write' | 'all';
  readonly name: Value;
  /** What is written. */
  readonly value?: Value;
}

export interface RedirectFact {
  readonly kind: 'redirect';
  readonly site: Site;
  readonly mode: 'read' | 'write' | 'append';
  readonly path: Value;
  /** What is written. */
  readonly data?: Value;
}

/** A paragraph line, list item, table row or heading, with its inline code left in backticks. */
export interface ProseFact {
  readonly kind: 'prose';
  readonly site: Site;
  readonly text: string;
  readonly role: 'description' | 'heading' | 'body';
  /** The nearest heading above it. */
  readonly heading: string;
}

/** A scalar in frontmatter or in a manifest. List indices are left out of the key: `metadata.openclaw.requires.env`. */
export interface DeclarationFact {
  readonly kind: 'declaration';
  readonly site: Site;
  readonly key: string;
  readonly value: string;
}

export type Fact =
  CommandFact | CallFact | MemberFact | ImportFact | EnvFact | RedirectFact | ProseFact | DeclarationFact;

/** A file, a fence or a string of code. */
export interface Snippet {
  readonly text: string;
  /** Of its first line. */
  readonly site: Site;
  /** Written in documentation, where placeholders and prompts are to be expected. */
  readonly documented: boolean;
  /** For code built in another language: what flowed into its holes, and what it is given. */
  readonly input?: Value;
}

/** What a reader reports to. */
export interface Reading {
  /** Facts are emitted after those that they draw on. */
  emit(fact: Fact): void;
  /** Reads nested code (a fence, `sh -c`, `python -c`, a string given to a shell), and returns its output. */
  embed(snippet: Snippet): Value;
  /** Reads an argument vector that another language runs without a shell, and returns its output. */
  run(argv: readonly Value[], site: Site, stdin?: Value): Value;
  /** The skill's own module of this name. Absent when imports are not followed. */
  readonly moduleNamed?: (site: Site, name: string) => SkillFile | undefined;
  /** Reports code that could not be analysed. */
  giveUp(site: Site, cause: 'limit' | 'deadline' | 'parser', detail: string): void;
}

/** Knows one language's syntax and nothing about risk. Returns what the code prints. */
export type Reader = (snippet: Snippet, reading: Reading) => Value;

export const UNKNOWN: Value = { text: HOLE, caller: false, from: [] };
export const FROM_CALLER: Value = { text: HOLE, caller: true, from: [] };

/** Another line of the same file. Written out, since spreading sites of several shapes is many times slower. */
export function atLine(site: Site, line: number, context: Context = site.context): Site {
  return { file: site.file, line, language: site.language, context, hidden: site.hidden, decoded: site.decoded };
}

export function literal(text: string): Value {
  return { text, caller: false, from: UNKNOWN.from };
}

export function resultOf(fact: Fact, text: string = HOLE): Value {
  return { text, caller: false, from: [fact] };
}

/** A value with this text, which draws on all of the parts. */
export function derived(text: string, parts: readonly Value[]): Value {
  let caller = false;
  let from = UNKNOWN.from;
  let merged: Set<Fact> | undefined;
  for (const part of parts) {
    caller ||= part.caller;
    if (part.from.length === 0 || part.from === from) continue;
    if (from.length === 0) from = part.from;
    else {
      merged ??= new Set(from);
      for (const fact of part.from) merged.add(fact);
    }
  }
  return { text, caller, from: merged ? [...merged] : from };
}
