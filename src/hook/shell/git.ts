import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type Content, isKnown, UNSEEN } from '../effects.ts';
import { readArguments } from './arguments.ts';
import { repositoryTop } from './builtins.ts';
import { applyDiff } from './file-programs.ts';
import type { Invocation, Machine } from './machine.ts';

const CLONE_OPTIONS =
  '-b --branch --revision --depth -o --origin -c --config --filter -j --jobs --reference --template';
const CHANGES_FILES = /^(?:pull|checkout|switch|merge|rebase|restore|cherry-pick|am|sparse-checkout)$/;

export function clone(machine: Machine, args: readonly string[]): void {
  const { operands, has, value } = readArguments(args, { valued: CLONE_OPTIONS });
  const [address, named] = operands;
  if (address === undefined) return;
  const local = machine.path(address);
  const isLocal = !address.includes(':') || existsSync(local);
  const url = isLocal ? `file://${local}` : address;
  const ref = value('-b --branch --revision');
  const isWhole =
    isKnown(url + ref) &&
    !has('--recursive --recurse-submodules -c --config') &&
    !(isLocal && machine.hasChanged(local));
  const folder = named ?? basename(address.replace(/^.*:|(?:\/?\.git)?\/*$/g, ''));
  machine.put(folder, isWhole ? { kind: 'repository', url, ref } : UNSEEN);
}

export function git(call: Invocation): Content | undefined {
  const { machine } = call;
  const { operands, values } = readArguments(call.args, { valued: '-C -c --git-dir --work-tree', leading: true });
  const [verb = '', ...args] = operands;
  return machine.inSubshell((): Content | undefined => {
    for (const folder of values('-C --work-tree')) machine.scope.cwd = machine.path(folder);
    if (verb === 'rev-parse' && args.includes('--show-toplevel')) return repositoryTop(machine);
    if (verb === 'clone') clone(machine, args);
    else if (verb === 'submodule' && args[0] === 'add') clone(machine, args.slice(1));
    else if (verb === 'mv' || verb === 'rm') call.run([verb, ...args]);
    else if (verb === 'apply') applyDiff(call, '.');
    else if (verb === 'worktree' && args[0] === 'add') {
      machine.put(readArguments(args, { valued: '-b -B' }).operands[1] ?? '.', UNSEEN);
    } else if (verb === 'subtree') {
      machine.put(readArguments(args, { valued: '-P --prefix' }).value('-P --prefix') ?? '.', UNSEEN);
    } else if (args.includes('--') && CHANGES_FILES.test(verb)) {
      for (const path of args.slice(args.indexOf('--') + 1)) machine.put(path, UNSEEN);
    } else if (
      verb === 'reset'
        ? args.includes('--hard')
        : CHANGES_FILES.test(verb) && !readArguments(args).has('-b -c --staged')
    ) {
      machine.put('.', UNSEEN);
    }
    return undefined;
  });
}
