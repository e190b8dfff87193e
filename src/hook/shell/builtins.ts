import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { projectRoot } from '../../core/paths.ts';
import { type Content, isKnown, SILENT, UNKNOWN } from '../effects.ts';
import { readArguments } from './arguments.ts';
import type { Invocation, Machine, Program } from './machine.ts';
import { BREAK } from './words.ts';

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '\\': '\\', '"': '"' };

const line = (text: string): Content => ({ kind: 'text', text: `${text}\n` });

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, (_, letter: string): string => ESCAPES[letter] ?? UNKNOWN);
}

/** Sets `$0`, `$1`… and `$@`. */
export function setParameters(machine: Machine, words: readonly string[]): void {
  for (const [at, word] of words.entries()) machine.assign(String(at), word);
  machine.assign('@', words.slice(1).join(BREAK));
  machine.assign('*', words.slice(1).join(' '));
}

function changeFolder({ machine, name, args }: Invocation): Content {
  const [word = machine.variable('HOME') ?? UNKNOWN] = readArguments(args).operands;
  const { cwd, variables } = machine.scope;
  machine.scope.cwd = word === '-' || name === 'popd' ? (variables.get('OLDPWD') ?? UNKNOWN) : machine.path(word);
  variables.set('OLDPWD', name === 'popd' ? UNKNOWN : cwd);
  return SILENT;
}

function echo({ args }: Invocation): Content {
  const count = args.findIndex((word) => !/^-[neE]+$/.test(word));
  const flags = args.slice(0, count < 0 ? args.length : count).join('');
  const text = count < 0 ? '' : args.slice(count).join(' ');
  // zsh and dash read escapes unasked, so a code that could spell anything is unknown.
  const shown = flags.includes('e') ? unescaped(text) : text.replace(/\\[0xuU]/g, UNKNOWN);
  return { kind: 'text', text: flags.includes('n') ? shown : `${shown}\n` };
}

function printf({ args }: Invocation): Content {
  const [format = '', ...values] = args[0] === '--' ? args.slice(1) : args;
  const fill = (mark: string): string => (mark === '%%' ? '%' : mark === '%s' ? (values.shift() ?? '') : UNKNOWN);
  let text = '';
  do text += unescaped(format).replace(/%./g, fill);
  while (values.length > 0 && format.includes('%s') && isKnown(text));
  return { kind: 'text', text };
}

function cat({ machine, args, input }: Invocation): Content | undefined {
  const [file = '-', ...others] = args;
  if (others.length > 0 || /^-./.test(file)) return undefined;
  if (file === '-') return input;
  const path = machine.path(file);
  return machine.isFolder(path) ? undefined : { kind: 'path', path };
}

function makeTemporary({ machine, args }: Invocation): Content {
  const { has, operands } = readArguments(args);
  if (has('-p --tmpdir') || operands.some((word) => word.includes('/'))) return line(`${args.at(-1)}${UNKNOWN}`);
  const path = join(tmpdir(), `tmp.${process.pid}.${machine.effects.length}.${machine.scope.variables.size}`);
  if (has('-d --directory')) machine.makeFolder(path);
  return line(path);
}

function declare({ machine, name, args }: Invocation): Content {
  for (const word of readArguments(args).operands) {
    const [variable = '', ...value] = word.split('=');
    if (value.length > 0) machine.assign(variable, value.join('='));
    else if (name === 'read' || name === 'unset') machine.assign(variable, UNKNOWN);
  }
  return SILENT;
}

export function repositoryTop(machine: Machine): Content {
  return line(isKnown(machine.scope.cwd) ? projectRoot(machine.scope.cwd) : UNKNOWN);
}

/** Programs that move the shell or print something that can be worked out. */
export const BUILTINS: readonly (readonly [string, Program])[] = [
  ['cd pushd popd set-location', changeFolder],
  ['echo', echo],
  ['printf', printf],
  ['cat', cat],
  ['mktemp', makeTemporary],
  ['export declare local readonly typeset read unset', declare],
  [': true set', () => SILENT],
  ['pwd', ({ machine }) => line(machine.scope.cwd)],
  ['dirname', ({ args }) => line(isKnown(args.join('')) ? dirname(args.at(-1) ?? '') : UNKNOWN)],
  ['basename', ({ args }) => line(basename(args[0] ?? '', args[1]))],
  ['realpath readlink', ({ machine, args }) => line(machine.path(args.at(-1) ?? ''))],
  ['which', ({ args }) => line(args.at(-1) ?? '')],
];
