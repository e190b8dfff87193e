import type { Assignment, Command } from 'unbash';
import { derived, HOLE, literal, type Site, type Value } from '../../facts.ts';
import { couldBeProgram } from './documentation.ts';
import { withRedirects } from './redirects.ts';
import { runArguments } from './run.ts';
import { callFunction } from './statements.ts';
import type { Shell, ShellFunction, Streams } from './types.ts';
import { EMPTY, join, list, siteAt } from './values.ts';
import { assign, exportVariable } from './variables.ts';
import { expand, expandFields, substitute } from './words.ts';

const DECLARERS = new Set(['export', 'local', 'declare', 'typeset', 'readonly']);

function readAssignment(shell: Shell, node: Assignment): Value {
  const before = shell.scope.get(node.name);
  if (node.value.type === 'ArrayValue') {
    const items = node.value.elements.flatMap((word) => expandFields(shell, word));
    const kept = node.append && before ? (before.items ?? [before]) : [];
    return list([...(kept.length > 1024 ? [derived(HOLE, kept)] : kept), ...items]);
  }
  const value = expand(shell, node.value);
  if (node.index) {
    expand(shell, node.index);
    return before ? derived(HOLE, [before, value]) : value;
  }
  if (node.append && before) return join([before, value]);
  // `ALL="$@"` is a string, not a list.
  return value.items ? derived(value.text, [value]) : value;
}

function declare(shell: Shell, declarer: string, node: Command, site: Site): Value {
  let exported = declarer === 'export';
  for (const arg of node.args) {
    const word = arg.type === 'Word' ? expand(shell, arg) : undefined;
    if (word?.text.startsWith('-')) {
      exported ||= word.text.includes('x');
      continue;
    }
    const [name = '', ...assigned] = word?.text.split('=') ?? [(arg as Assignment).name];
    let value = arg.type === 'Assignment' ? readAssignment(shell, arg) : undefined;
    if (word && assigned.length > 0) value = derived(assigned.join('='), [word]);
    if (declarer !== 'export' && declarer !== 'readonly') shell.scope.declareLocal(name);
    if (value || !exported) assign(shell, name, value ?? EMPTY, site);
    const current = shell.scope.get(name);
    if (exported && current) exportVariable(shell, name, current, site);
  }
  return EMPTY;
}

function call(shell: Shell, target: ShellFunction, args: readonly Value[], streams: Streams, site: Site): Value {
  if (shell.budget <= 0 && target.calls > 0) {
    shell.reading.giveUp(site, 'limit', 'its shell functions call each other too often to be followed');
    return derived(HOLE, args);
  }
  const open = args.length > 0 && args.at(-1) === shell.parameters.rest;
  return callFunction(shell, target, open ? { known: args.slice(0, -1), rest: args.at(-1) } : { known: args }, streams);
}

function readWords(shell: Shell, node: Command, streams: Streams, site: Site): Value {
  const argv = node.name ? [...expandFields(shell, node.name)] : [];
  for (const arg of node.args) {
    const part = arg.type === 'Word' ? arg.parts?.[0] : undefined;
    // As in `tee >(command)`, which hands on what it is given.
    if (part?.type === 'ProcessSubstitution' && part.operator === '>') {
      substitute(shell, part.script, part.pos, streams.stdin);
    } else if (arg.type === 'Assignment') argv.push(join([literal(`${arg.name}=`), readAssignment(shell, arg)]));
    else for (const field of expandFields(shell, arg)) argv.push(field);
  }
  const name = argv[0]?.text;
  if (name === undefined) return streams.stdin ?? EMPTY;
  // A variable alone on a document's line is being shown, unless it holds something that a command gave.
  const shown =
    argv.length === 1 && name === HOLE && !streams.stdin && argv[0]?.from.every(({ kind }) => kind === 'env');
  if (shell.documented && (shown || !couldBeProgram(node.name?.text ?? '', name))) {
    return derived(HOLE, streams.stdin ? [...argv, streams.stdin] : argv);
  }

  const target = shell.functions.get(name);
  // A function that calls its own name is, as often as not, a wrapper around the program of that name.
  if (!target || target.running) return runArguments(shell, argv, site, streams);
  return call(shell, target, argv.slice(1), streams, site);
}

export function readCommand(shell: Shell, node: Command, streams: Streams): Value {
  shell.budget--;
  shell.bundle.tick();
  const site = siteAt(shell, node.pos);
  for (const item of node.prefix) {
    if (item.type !== 'Assignment') continue;
    const value = readAssignment(shell, item);
    if (!node.name) assign(shell, item.name, value, site);
    else if (item.name !== 'IFS') exportVariable(shell, item.name, value, site);
  }
  const name = node.name?.value ?? '';
  const read = (inner: Streams): Value =>
    DECLARERS.has(name) && node.args.some(({ text }) => text !== '-p' && text !== '-x')
      ? declare(shell, name, node, site)
      : readWords(shell, node, inner, site);
  return withRedirects(shell, node.redirects, streams, read, name === 'exec' && node.args.length === 0);
}
