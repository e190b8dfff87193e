import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type Content, isKnown, UNSEEN } from '../effects.ts';
import { isOurs, isWatchedPath } from '../watch.ts';
import { byName, readArguments } from './arguments.ts';
import { BUILTINS } from './builtins.ts';
import { FILE_PROGRAMS } from './file-programs.ts';
import { git } from './git.ts';
import { UNCONCERNED } from './inert.ts';
import { INSTALLERS, looksLikeInstaller } from './installers.ts';
import type { Invocation, Program } from './machine.ts';
import { runScript, scriptText, WRAPPERS } from './wrappers.ts';

/** What code that writes, or starts another program, tends to say. */
const WRITES =
  /write|dump\(|copy|\bcp|move|rename|replace\(|link|extract|unpack|remove|\brm|retrieve|system|spawn|exec|subprocess|['"][wa]b?\+?['"]/i;

const INSTALLER_NAMES = byName(INSTALLERS);

/** A program's name, whatever folder, package scope or file ending it was given with. */
function nameOf(word: string): string {
  return basename(word)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|ps1|[cm]?js|py)$/, '');
}

/** Programs that are pointed at a folder to check it, tidy it or set its modes, and bring nothing into it. */
const KEEPERS = /^(?:chmod|chown|chgrp|touch|zip|prettier|markdownlint(?:-cli2?)?|biome|black|shellcheck|cloc|tokei)$/;

/** Any other program may be told to write to a path that it is given. */
function other({ machine, name, args }: Invocation): undefined {
  for (const word of args.map((given) => given.replace(/^--?[\w-]+=/, ''))) {
    if (!/[/.]/.test(word) || /\s/.test(word.slice(word.lastIndexOf('/')))) continue;
    const path = machine.path(word);
    const isNewSkill = /^skills?$/.test(basename(existsSync(path) ? path : dirname(path)));
    const isConfig = /^(?:settings(?:\.local)?|hooks|openclaw)\.json$/.test(basename(path));
    if (/skillguard/i.test(path) && isOurs(path)) machine.effects.push({ kind: 'approval' });
    else if ((isNewSkill || isConfig) && !KEEPERS.test(name) && isWatchedPath(path, machine.scope.cwd))
      machine.put(path, UNSEEN);
  }
}

/** A program that is named by its path may be a shell script. */
function unlisted(call: Invocation): Content | undefined {
  const { machine, name, args, run } = call;
  if (!isKnown(name)) {
    machine.giveUp();
    return other(call);
  }
  if (looksLikeInstaller(name, args)) return void machine.effects.push({ kind: 'unseen' });
  // Wrappers are many: `watch`, `mise exec --`, `op run --`…
  const inner = args.findIndex(
    (word, at) => args[at - 1] === '--' || (INSTALLER_NAMES.has(word) && at < args.length - 1),
  );
  if (inner >= 0) run(args.slice(inner));
  const script: Content = { kind: 'path', path: machine.path(name) };
  const isShell = name.includes('/') && (name.endsWith('.sh') || /^#!.*sh\b/.test(scriptText(machine, script) ?? ''));
  return isShell ? machine.inSubshell(() => runScript(call, script, [name, ...args])) : other(call);
}

function interpreter(call: Invocation): Content | undefined {
  const { machine, name, args, input } = call;
  const inline = name.startsWith('python') ? '-c' : '-e -E -p -r --eval --print';
  const { operands, values, has, value } = readArguments(args, {
    valued: `${inline} -m --require --import`,
    leading: true,
  });
  const [script = '-', ...rest] = /^(?:run|eval)$/.test(operands[0] ?? '') ? operands.slice(1) : operands;
  const known = INSTALLER_NAMES.has(nameOf(script))
    ? script
    : /\/(skills|clawhub|skillguard)\/(?:bin|dist)\//.exec(script)?.[1];
  if (known) return call.run([known, ...rest]);
  if (/^(?:perl|ruby)$/.test(name) && has('-i')) for (const file of operands) machine.put(file, UNSEEN);
  if (name === 'uv' && nameOf(script).startsWith('python')) return call.run([script, ...rest]);
  // The skill-creator's scaffolding writes an empty template, and these modules only read.
  if (nameOf(script) === 'init_skill' || /^(?:json\.tool|pytest|py_compile)$/.test(value('-m') ?? '')) return undefined;
  const fromInput = script === '-' && !has(inline);
  const code = fromInput
    ? input.kind === 'text'
      ? input.text
      : ''
    : has(inline)
      ? [...values(inline), ...operands].join(' ')
      : '';
  if (code === '') return other({ ...call, args: rest });
  if (WRITES.test(code.replace(/std(?:out|err)\.write/g, ''))) machine.giveUp(code);
  return undefined;
}

function awk({ machine, args }: Invocation): undefined {
  const [code = ''] = readArguments(args, { valued: '-F -v' }).operands;
  if (/system|[>|] *"/.test(code)) machine.giveUp(code);
}

const PROGRAMS = byName<Program>([
  [UNCONCERNED, () => undefined],
  ['git', git],
  ['awk gawk mawk', awk],
  ['python node deno tsx ruby perl php uv', interpreter],
  ...BUILTINS,
  ...FILE_PROGRAMS,
  ...WRAPPERS,
  ...INSTALLERS,
]);

export function programFor(word: string): Program {
  const name = word === '.' ? word : nameOf(word).replace(/^(python)[\d.]+$/, '$1');
  // `./install` is the project's own script, not the system's program.
  const program = /^\.\.?\/[^/]*$/.test(word) ? undefined : PROGRAMS.get(name);
  return program ? (call) => program({ ...call, name }) : unlisted;
}
