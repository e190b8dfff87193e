import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { isWithin, realPath } from '../core/paths.ts';

export function inHome(...parts: string[]): string {
  return join(homedir(), ...parts);
}

/** A path as configs write it: `~` is the home folder, and a relative path starts at `base`. */
export function expandPath(path: string, base = '.', home: string = homedir()): string {
  return /^~(?:[\\/]|$)/.test(path) ? join(home, path.slice(1)) : resolve(base, path);
}

export function fromEnv(variable: string, fallback: string): string {
  const value = process.env[variable]?.trim();
  return value ? expandPath(value) : fallback;
}

export function inConfigHome(...parts: string[]): string {
  return join(fromEnv('XDG_CONFIG_HOME', inHome('.config')), ...parts);
}

export function withTilde(path: string): string {
  const home = realPath(homedir());
  // An origin may be a URL, which would be taken for a path in the working folder.
  return isAbsolute(path) && isWithin(home, path) ? `~${path.slice(home.length)}` : path;
}

/** The paths of a folder's entries, in order; none when it is not there. */
export function childrenOf(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort()
      .map((name: string): string => join(folder, name));
  } catch {
    return [];
  }
}

/** The real path of a program on PATH. */
export function findProgram(name: string): string | undefined {
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder: string): string => join(folder, name))
    .find(existsSync);
  return path && realPath(path);
}
