import type { Reading, Snippet, Value } from '../../facts.ts';
import { evaluate } from './evaluate.ts';
import { runRemaining } from './functions.ts';
import type { Dialect, Machine } from './machine.ts';
import { Reporter } from './reporter.ts';
import { Memory, Scope } from './scope.ts';
import { opaque } from './terms.ts';
import { LimitReached } from './tree.ts';

/** Follows the values of a program, reports its facts, and returns what it prints. */
export function readProgram(parse: Machine['parse'], dialect: Dialect, snippet: Snippet, reading: Reading): Value {
  const reporter = new Reporter(snippet, reading);
  const globals = new Scope();
  const machine: Machine = {
    dialect,
    parse,
    entry: snippet,
    reading,
    modules: new Map(),
    size: snippet.text.length,
    reporter,
    memory: new Memory(),
    globals,
    accounts: new Map(),
    queue: [],
    options: new Map(),
    scope: globals,
    returned: undefined,
    steps: 0,
    depth: 0,
  };
  try {
    const { body, called } = parse(snippet);
    evaluate(machine, body);
    runRemaining(machine, called);
  } catch (error) {
    // A RangeError is the stack running out, in a parser or under code that embeds more code.
    if (!(error instanceof LimitReached || error instanceof RangeError)) throw error;
    reading.giveUp(snippet.site, 'limit', error instanceof LimitReached ? error.message : 'code is nested too deeply');
  }
  return reporter.printed.length === 1 ? (reporter.printed[0] as Value) : opaque(reporter.printed);
}
