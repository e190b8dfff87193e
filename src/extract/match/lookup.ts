import { flatMap } from '../../core/lists.ts';
import type { EntryIndex, Program } from '../catalog/entries.ts';
import type { Entry } from '../catalog/types.ts';
import { type CallFact, type CommandFact, type Fact, literal, type Value } from '../facts.ts';
import { applies, type Invocation, parseArguments } from './invocation.ts';

export interface Match {
  readonly entry: Entry;
  readonly invocation: Invocation;
  /** By a general entry, about a program or a tool that the catalog does not know. */
  readonly guess?: true;
}

const NO_ARGUMENTS: Invocation = { operands: [], named: new Map() };
const DEEPEST_SUBCOMMAND = 4;

/** Keeps the candidates that apply, up to the first that hides less specific ones. */
function narrow(candidates: readonly Match[]): Match[] {
  const matches = candidates.filter(({ entry, invocation }) => applies(entry, invocation));
  const last = matches.findIndex(({ entry }) => entry.only);
  return last < 0 ? matches : matches.slice(0, last + 1);
}

function after(invocation: Invocation, words: number): Invocation {
  return words ? { ...invocation, operands: invocation.operands.slice(words) } : invocation;
}

function matchProgram(program: Program, fact: CommandFact): Match[] {
  const whole = parseArguments(fact.args, program.options, fact.stdin);
  const words = whole.operands.slice(0, DEEPEST_SUBCOMMAND).map((word) => word.text.toLowerCase());
  const candidates: Match[] = [];
  for (let depth = words.length; depth >= 0; depth--) {
    for (const entry of program.subcommands.get(words.slice(0, depth).join(' ')) ?? []) {
      candidates.push({ entry, invocation: after(whole, depth) });
    }
  }
  return narrow(candidates);
}

/** The words of `send-message`, `+send`, `send_message` or `sendMessage`, and the whole. */
function verbsIn(word: string): string[] {
  if (!/^\+?[a-z][\w:.-]{0,40}$/.test(word) || /\.\w{1,4}$/.test(word)) return [];
  const parts = word
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .split(/[+_:.-]+/)
    .filter(Boolean);
  return [...new Set([parts.join('-'), ...parts.slice(0, 1), ...parts.slice(-1)])];
}

/** Reads the arguments of a program that the catalog does not know, by the general entries. */
export function guessArguments(entries: EntryIndex, args: readonly Value[], stdin?: Value): Match[] {
  const general = entries.program('*');
  if (!general) return [];
  const whole = parseArguments(args, general.options, stdin);
  const candidates: Match[] = [];
  const add = (verb: string, words: number): void => {
    for (const entry of general.subcommands.get(verb) ?? []) {
      candidates.push({ entry, invocation: after(whole, words), guess: true });
    }
  };
  whole.operands.slice(0, DEEPEST_SUBCOMMAND - 1).forEach((word, at) => {
    for (const verb of verbsIn(word.text)) add(verb, at + 1);
  });
  add('', 0);
  return narrow(candidates);
}

function matchNamed(found: readonly Entry[], fact: Fact, invocation: () => Invocation): Match[] {
  if (found.length === 0) return [];
  const language = fact.site.language === 'typescript' ? 'javascript' : fact.site.language;
  const given = invocation();
  const fitting = found.filter((entry) => !entry.language || entry.language === language);
  return narrow(fitting.map((entry) => ({ entry, invocation: given })));
}

function argumentsOf({ args, named, receiver }: CallFact): Invocation {
  return { operands: args, named: new Map([...named].map(([name, value]) => [name, [value]])), receiver };
}

function operand(value: Value): () => Invocation {
  return () => ({ ...NO_ARGUMENTS, operands: [value] });
}

/** An agent's or an MCP server's tool. A name that only a wildcard matches is a guess. */
function matchTool(entries: EntryIndex, name: string): Match[] {
  const bare = name.startsWith('mcp__') ? name.slice(name.lastIndexOf('__') + 2) : name;
  const exact = entries.exact('tool', bare);
  if (exact.length) return exact.map((entry) => ({ entry, invocation: NO_ARGUMENTS }));
  return entries.matching('tool', name, '_').map((entry) => ({ entry, invocation: NO_ARGUMENTS, guess: true }));
}

const TOOL_NAME = /\bmcp__[\w-]+|\b[A-Za-z][a-z]+(?:_[a-z]+|[A-Z][a-z]+){1,5}\b/g;

function matchToolsIn(entries: EntryIndex, text: string): Match[] {
  if (!/_|[a-z][A-Z]/.test(text)) return [];
  return flatMap(new Set(text.match(TOOL_NAME)), (name) => matchTool(entries, name));
}

/** The catalog entries that describe a fact, most specific first. */
export function matchesOf(entries: EntryIndex, fact: Fact): Match[] {
  switch (fact.kind) {
    case 'command': {
      const program = fact.program === '*' ? undefined : entries.program(fact.program);
      if (program) return matchProgram(program, fact);
      return fact.site.language === 'markdown' || fact.site.context !== 'script'
        ? matchTool(entries, fact.path.text)
        : [];
    }
    case 'call':
      return matchNamed(entries.matching('call', fact.callee), fact, () => argumentsOf(fact));
    case 'member':
      return matchNamed(entries.matching('member', fact.name), fact, () => NO_ARGUMENTS);
    case 'import': {
      const name = fact.module.text;
      const separator = fact.site.language === 'python' ? '.' : '/';
      const parents = name.split(separator, 4).map((_, at, parts) => parts.slice(0, at + 1).join(separator));
      const found = [
        ...entries.matching('import', name, separator),
        ...flatMap(parents, (parent) => entries.exact('import', parent)),
      ];
      return matchNamed([...new Set(found)], fact, operand(fact.module));
    }
    case 'env': {
      const found = [...entries.matching('env', fact.name.text.toUpperCase(), '_'), ...entries.exact('env', '*')];
      return fact.mode === 'all' ? [] : matchNamed(found, fact, operand(fact.name));
    }
    case 'declaration':
      return matchNamed(entries.matching('declaration', fact.key), fact, operand(literal(fact.value)));
    case 'prose':
      return matchToolsIn(entries, fact.text);
    case 'redirect':
      return [];
  }
}
