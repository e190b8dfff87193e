import { accessSync, constants, mkdirSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rootsOf } from '../agents/sets.ts';
import type { Target } from '../agents/types.ts';
import { codeOf } from '../core/errors.ts';
import { isWithin, realPath, stateHome } from '../core/paths.ts';
import type { Skill } from '../skill/types.ts';
import { firstMissing } from './folders.ts';

function nearestExisting(folder: string): string {
  const missing = firstMissing(folder);
  return missing ? dirname(missing) : folder;
}

function canRename(from: string, to: string, probe: string): boolean {
  try {
    accessSync(from, constants.W_OK);
    if (statSync(from).dev !== statSync(to).dev) return false;
  } catch {
    return false;
  }
  try {
    // Two mounts of one device differ only in this: the system says EXDEV before it looks for the file.
    renameSync(join(from, probe), join(to, probe));
    return true;
  } catch (error) {
    return codeOf(error) !== 'EXDEV';
  }
}

/**
 * A path that no agent loads, from which a rename reaches the skills folder. Only when that folder is a file system of
 * its own does it lie inside, and then below the depth of a usual skill.
 */
export function stagingPath({ root, sets }: Target, id: string): string {
  const name = `.skillguard-${id}`;
  const loaded = [
    root,
    ...sets.flatMap((key) => ('agent' in key ? rootsOf(key).map(({ path }) => path) : key.folders)),
  ];
  const isUsable = (parent: string): boolean =>
    !loaded.some((folder) => isWithin(folder, parent)) &&
    canRename(nearestExisting(parent), nearestExisting(root), name);
  return join([realPath(stateHome()), dirname(root)].find(isUsable) ?? root, name);
}

/** Writes exactly the skill's bytes into a new folder. SKILL.md is last, so a part of a skill is never a skill. */
export function writeSkill({ files, links, entry }: Skill, folder: string): void {
  const made = new Set<string>();
  const prepare = (path: string): string => {
    const location = join(folder, path);
    if (made.size < made.add(dirname(location)).size) mkdirSync(dirname(location), { recursive: true });
    return location;
  };
  const entryLast = files.toSorted((first, second) => Number(first === entry) - Number(second === entry));
  for (const { path, bytes, executable } of entryLast) {
    writeFileSync(prepare(path), bytes, { flag: 'wx', mode: executable ? 0o777 : 0o666, flush: true });
  }
  // After the files, so that none is written through a link.
  for (const { path, target } of links) symlinkSync(target, prepare(path));
}
