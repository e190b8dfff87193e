import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** The folder of the index, the policy and all other state. */
export function stateHome(): string {
  return resolve(process.env.SKILLGUARD_HOME || join(homedir(), '.skillguard'));
}

/** A file that ships in this package, from the source tree and from the bundles alike. */
export function packagePath(...parts: string[]): string {
  let folder = import.meta.dirname;
  while (!existsSync(join(folder, 'package.json'))) folder = dirname(folder);
  return join(folder, ...parts);
}

/** The real path, for a path whose last parts may not exist yet. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    const parent = dirname(absolute);
    return parent === absolute ? absolute : join(realPath(parent), basename(absolute));
  }
}

/** True when `path` is `folder` or lies under it. Links are not resolved. */
export function isWithin(folder: string, path: string): boolean {
  const step = relative(folder, path);
  return step !== '..' && !step.startsWith(`..${sep}`) && !isAbsolute(step);
}

/** The nearest folder at or above `cwd` that holds `.git`, or else `cwd`. */
export function projectRoot(cwd: string): string {
  const start = realPath(cwd);
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return start;
  }
}

/** `start`, then each parent up to the repository's root. */
export function upToRoot(start: string): string[] {
  const top = projectRoot(start);
  const folders = [realPath(start)];
  for (let folder = realPath(start); folder !== top; folder = dirname(folder)) folders.push(dirname(folder));
  return folders;
}
