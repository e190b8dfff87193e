import { lstatSync, type Stats, statSync } from 'node:fs';
import { sha256 } from '../core/hash.ts';
import { listSkill } from './walk.ts';

/** A second write within one tick of the file system's clock leaves the same times. Some clocks tick in whole seconds. */
function isSettled({ ctimeMs }: Stats, now: number): boolean {
  return now - ctimeMs > (ctimeMs % 1000 === 0 ? 2000 : 50);
}

/**
 * A hash that changes whenever the skill does, made without reading its files. Undefined when something changed too
 * recently to trust, or cannot be listed.
 */
export function stampOf(path: string): string | undefined {
  const now = Date.now();
  try {
    const root = statSync(path);
    const listing = root.isDirectory() ? listSkill(path) : undefined;
    if (listing?.gaps.length) return undefined;
    let text = '';
    for (const name of listing?.entries.map((entry) => entry.path) ?? ['']) {
      const stats = listing ? lstatSync(`${path}/${name}`) : root;
      if (!isSettled(stats, now)) return undefined;
      text += `${name}\0${stats.size} ${stats.mode} ${stats.ino} ${stats.mtimeMs} ${stats.ctimeMs}\0`;
    }
    return sha256(text);
  } catch {
    return undefined;
  }
}
