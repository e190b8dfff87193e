import { posix } from 'node:path';
import { derived, FROM_CALLER, HOLE, literal, UNKNOWN, type Value } from '../../facts.ts';
import { echo, printf } from './filters.ts';
import { normalise, resolveIn, resolvePath } from './paths.ts';
import type { Invocation, Shell } from './types.ts';
import { EMPTY, isListing, withText } from './values.ts';
import { assign } from './variables.ts';

type Builtin = (shell: Shell, call: Invocation) => Value | undefined;

function operands({ args }: Invocation): Value[] {
  return args.filter(({ text }) => !text.startsWith('-'));
}

function changeFolder(shell: Shell, call: Invocation): Value {
  const [target] = operands(call);
  if (!target) shell.cwd = call.args.length > 0 ? '.' : '~';
  else {
    const own = resolvePath(shell, target, false).text;
    const path = own.startsWith('@self') ? own : resolveIn(shell.cwd, target.text);
    shell.cwd = target.caller || path.length > 1024 ? HOLE : path.replace(/(?<=.)\/$/, '');
  }
  return EMPTY;
}

function read(shell: Shell, { args, stdin, site }: Invocation): Value {
  const input = stdin ?? shell.loopInput ?? FROM_CALLER;
  const value = isListing(input) ? input : withText(input, HOLE);
  const names = args.filter(({ text }, at) => /^\w+$/.test(text) && !/^-\w*[pdnNtui]$/.test(args[at - 1]?.text ?? ''));
  for (const name of names.length > 0 ? names : [literal('REPLY')]) assign(shell, name.text, value, site);
  return EMPTY;
}

/** Unlike that of `read`, its `-t` takes no value. */
function readLines(shell: Shell, call: Invocation): Value {
  return read(shell, { ...call, args: call.args.filter(({ text }) => text !== '-t') });
}

function shift(shell: Shell, { args }: Invocation): Value {
  const { known, rest } = shell.parameters;
  const later = known.slice(Number(args[0]?.text ?? 1) || 1);
  // In an option loop any of the arguments may come next.
  const any = shell.looping && later.length > 0 ? derived(HOLE, rest ? [...later, rest] : later) : undefined;
  shell.parameters = any ? { known: [], rest: any } : { known: later, rest };
  return EMPTY;
}

function print(shell: Shell, call: Invocation): Value {
  const { args, program, site } = call;
  if (program === 'printf' && args[0]?.text === '-v') {
    assign(shell, args[1]?.text ?? '', printf(args.slice(2)), site);
    return EMPTY;
  }
  const output = program === 'echo' ? echo(args) : printf(args);
  // What is shown to the agent matters only when it was traced from somewhere.
  if (!call.captured && output.from.length > 0) shell.reading.emit({ kind: 'command', ...call });
  return output;
}

function onPath(change: (path: string, shell: Shell) => string): Builtin {
  return (shell: Shell, call: Invocation): Value => {
    const path = operands(call)[0] ?? UNKNOWN;
    return withText(path, path.text === HOLE ? HOLE : change(path.text, shell));
  };
}

const absolute = onPath((path, shell) => resolveIn(shell.cwd, path));
/** The path of a program stands for the program. */
const locate: Builtin = (_, call) => operands(call)[0] ?? UNKNOWN;
const nothing: Builtin = () => EMPTY;

/** Commands that only move values about. One that returns undefined is run as a program after all. */
export const BUILTINS = new Map<string, Builtin>([
  ...': true false test [ exit return break continue wait sleep shopt unset umask hash let'
    .split(' ')
    .map((name): [string, Builtin] => [name, nothing]),
  ['cd', changeFolder],
  ['pushd', changeFolder],
  ['popd', (shell, call) => changeFolder(shell, { ...call, args: [literal('-')] })],
  ['pwd', (shell) => literal(shell.cwd)],
  ['read', read],
  ['mapfile', readLines],
  ['readarray', readLines],
  ['getopts', (shell, call) => read(shell, { ...call, args: call.args.slice(1, 2), stdin: FROM_CALLER })],
  ['shift', shift],
  ['echo', print],
  ['printf', print],
  ['set', (_, { args }) => (args.length > 0 ? EMPTY : undefined)],
  ['exec', (_, { args }) => (args.length > 0 ? undefined : EMPTY)],
  ['command', locate],
  ['which', locate],
  ['dirname', onPath((path) => (path === '@self' ? '@self/..' : posix.dirname(normalise(path))))],
  ['basename', onPath((path) => posix.basename(path))],
  ['realpath', absolute],
  ['readlink', absolute],
  ['mktemp', (_, { site }) => literal(`/tmp/tmp.${site.line}${posix.basename(site.file).replace(/\W/g, '')}`)],
  [
    'cat',
    (shell, { args, stdin }) =>
      args.every(({ text }) => text === '-') ? (stdin ?? shell.loopInput ?? FROM_CALLER) : undefined,
  ],
]);
