import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/core/paths.ts';

/** Copies some of the repository's example skills into a folder, and returns the folder. */
export function copyExamples(folder, ...names) {
  for (const name of names) cpSync(packagePath('examples', name), join(folder, name), { recursive: true });
  return folder;
}
