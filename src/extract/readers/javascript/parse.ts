import { createContext, Script } from 'node:vm';
import { type ParserOptions, type ParserPlugin, parse } from '@babel/parser';
import type { Statement } from '@babel/types';
import { LIMITS } from '../../../skill/limits.ts';
import { HOLE, type Snippet } from '../../facts.ts';
import { HOLE_LETTER, LimitReached } from '../code/tree.ts';

const OPTIONS: ParserOptions = {
  sourceType: 'module',
  errorRecovery: true,
  attachComment: false,
  strictMode: false,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowNewTargetOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowSuperOutsideMethod: true,
  allowUndeclaredExports: true,
};

const PLAIN: ParserPlugin[] = ['jsx', 'decorators-legacy'];
const TYPED: ParserPlugin[] = ['typescript', 'decorators-legacy'];
const TYPED_WITH_JSX: ParserPlugin[] = [...TYPED, 'jsx'];

/** What documentation writes for code that it leaves out: `...` on its own, or `<a name>` where a value belongs. */
const ELISION = /\.\.\.(?=[ \t]{0,20}(?:[,;)\]}\n]|\/\/|$))|(?<=[(=,:] ?)<[\w -]{1,40}>(?=[,;)\n])/g;
const CLOSER = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);
const MAX_SPLITS = 12;
/** What a failed attempt costs, in characters parsed. */
const ATTEMPT_COST = 200;
/** Far above what parsing takes, since the clock also runs while a busy machine does other work. */
const BASE_MILLISECONDS = 10_000;
const MILLISECONDS_PER_CHARACTER = 0.1;

/** Parses as much as can be parsed. Broken code is split by indentation until the pieces are whole. */
class Recovery {
  readonly statements: Statement[] = [];
  private errorAt = 0;

  constructor(private budget: number) {}

  attempt(text: string, startLine: number, plugins: ParserPlugin[]): boolean {
    this.budget -= text.length + ATTEMPT_COST;
    if (this.budget < 0) throw new LimitReached('code has too many syntax errors');
    try {
      for (const statement of parse(text, { ...OPTIONS, plugins, startLine }).program.body)
        this.statements.push(statement);
      return true;
    } catch (error) {
      if (error instanceof RangeError) throw error;
      this.errorAt = (error as { pos?: number }).pos ?? 0;
      return false;
    }
  }

  split(lines: readonly string[], first: number, depth: number): void {
    let start = 0;
    for (let at = 1; at <= lines.length; at++) {
      if (at < lines.length && depth < MAX_SPLITS && !startsPiece(lines[at] as string, lines[start] as string))
        continue;
      const piece = lines.slice(start, at);
      const text = piece.join('\n');
      if (text.trim() && !this.attempt(text, first + start, TYPED_WITH_JSX)) {
        this.mendLine(piece[0] as string, first + start);
        if (piece.length > 1) this.split(piece.slice(1), first + start + 1, depth + 1);
      }
      start = at;
    }
  }

  /** Keeps what comes before an error, with its brackets closed, and goes on after it. */
  private mendLine(text: string, line: number): void {
    for (let rest = text; rest.includes('(') || rest.includes('='); ) {
      if (this.attempt(closed(rest), line, TYPED_WITH_JSX)) return;
      const { errorAt } = this;
      const before = rest.slice(0, errorAt);
      if (errorAt > 0 && !this.attempt(closed(before), line, TYPED_WITH_JSX)) {
        this.attempt(closed(before.slice(0, before.lastIndexOf(';') + 1)), line, TYPED_WITH_JSX);
      }
      rest = rest.slice(Math.max(1, errorAt)).replace(/^[^\w$]+/, '');
    }
  }
}

function startsPiece(line: string, head: string): boolean {
  const indent = line.search(/\S/);
  const headIndent = head.search(/\S/);
  return indent >= 0 && (headIndent < 0 || (indent <= headIndent && !')]}.'.includes(line.charAt(indent))));
}

function closed(text: string): string {
  const open: string[] = [];
  for (const character of text) {
    const closer = CLOSER.get(character);
    if (closer) open.push(closer);
    else if (character === open.at(-1)) open.pop();
  }
  return `${text}\n${open.reverse().join('')}`;
}

const sandbox = createContext();
const runWork = new Script('work()');

/** Babel tries each reading of `<T>(a = …)` in turn, which is exponential when they nest, and only `vm` can stop it. */
function withDeadline(characters: number, work: () => void): void {
  sandbox.work = work;
  const timeout = Math.min(LIMITS.milliseconds, Math.ceil(BASE_MILLISECONDS + MILLISECONDS_PER_CHARACTER * characters));
  try {
    runWork.runInContext(sandbox, { timeout, displayErrors: false });
  } catch (error) {
    const isLate = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isLate ? new LimitReached('code takes too long to parse') : error;
  }
}

export function parseScript({ text: written, site }: Snippet): Statement[] {
  const text = written.replaceAll(HOLE, HOLE_LETTER);
  const recovery = new Recovery(2_000_000 + 16 * text.length);
  const isTyped = site.language === 'typescript';
  // Without types Babel never goes back, which spares the thread that a deadline costs.
  if (!isTyped && recovery.attempt(text, 1, PLAIN)) return recovery.statements;
  withDeadline(text.length, () => {
    if (isTyped && recovery.attempt(text, 1, site.file.endsWith('x') ? TYPED_WITH_JSX : TYPED)) return;
    const filled = text.replace(ELISION, HOLE_LETTER);
    if (!recovery.attempt(filled, 1, TYPED_WITH_JSX)) recovery.split(filled.split('\n'), 1, 0);
  });
  return recovery.statements;
}
