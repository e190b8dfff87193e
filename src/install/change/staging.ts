import { accessSync, constants, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rootsOf } from '../../agents/sets.ts';
import type { Target } from '../../agents/types.ts';
import { codeOf } from '../../core/errors.ts';
import { isWithin, realPath, stateHome } from '../../core/paths.ts';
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
