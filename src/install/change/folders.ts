import { existsSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../../core/errors.ts';
import { isWithin } from '../../core/paths.ts';

/** The topmost folder that making `folder` would create. */
export function firstMissing(folder: string): string | undefined {
  return existsSync(folder) ? undefined : (firstMissing(dirname(folder)) ?? folder);
}

/** Removes `folder` and its parents up to `top`, for as long as they are empty. */
export function pruneEmpty(folder: string, top: string | undefined): void {
  for (let current = folder; top && isWithin(top, current); current = dirname(current)) {
    try {
      rmdirSync(current);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') return;
    }
  }
}
