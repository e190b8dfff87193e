import { basename, dirname } from 'node:path';
import { withTilde } from '../agents/places.ts';
import { detectSets, resolveSet } from '../agents/sets.ts';
import type { Target } from '../agents/types.ts';
import { UserError } from '../core/errors.ts';
import { shownWord } from '../core/text.ts';
import { nameKey } from '../sources/names.ts';

/** `--dir` for a folder. Unlike `--agent` and `--scope`, it means the same wherever it is typed. */
export function dirFlag(folder: string): string {
  const short = withTilde(folder);
  return `--dir ${short.startsWith('~/') ? `~/${shownWord(short.slice(2))}` : shownWord(folder)}`;
}

/** A command about one installed skill, ready to paste. */
export function commandOn(verb: 'update' | 'remove', path: string): string {
  return `skillguard ${verb} ${shownWord(basename(path))} ${dirFlag(dirname(path))}`;
}

export function noSuchSkill(verb: 'update' | 'remove', name: string, { root, sets }: Target, cwd: string): UserError {
  const elsewhere = [...sets, ...detectSets(cwd)]
    .flatMap((key) => resolveSet(key).skills)
    .find(({ path }) => nameKey(basename(path)) === nameKey(name));
  const hint = elsewhere
    ? `It is in another folder. Run: ${commandOn(verb, elsewhere.path)}`
    : 'skillguard list shows what is installed.';
  return new UserError(`There is no skill named ${name} in ${withTilde(root)}.`, hint);
}
