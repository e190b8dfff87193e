import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isMissing } from '../../core/errors.ts';
import { stateHome } from '../../core/paths.ts';

/** The name under the state folder of a file about unfinished work. */
export function pendingName(name: string): string {
  return join('pending', name);
}

export function pendingPath(name: string): string {
  return join(stateHome(), pendingName(name));
}

export function pendingFiles(): string[] {
  try {
    return readdirSync(pendingPath(''));
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

/** The ids of the unfinished changes or runs. */
export function pendingIds(kind: 'change' | 'run'): string[] {
  return pendingFiles().flatMap((name) => new RegExp(`^${kind}-(\\w+)\\.json$`).exec(name)?.[1] ?? []);
}
