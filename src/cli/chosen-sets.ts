import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { agentNamed } from '../agents/registry.ts';
import { detectSets, setsOf } from '../agents/sets.ts';
import type { SetKey } from '../agents/types.ts';
import { UserError } from '../core/errors.ts';
import { realPath } from '../core/paths.ts';

/** What `audit` and `allow --all` look at: the folders as one set, or one agent's sets, or every agent's. */
export function chosenSets(folders: readonly string[], agent: string | undefined, cwd: string): SetKey[] {
  if (folders.length === 0) return agent === undefined ? detectSets(cwd) : setsOf(agentNamed(agent), cwd);
  if (agent !== undefined) throw new UserError('Both folders and an agent were given.', 'Give one or the other.');
  const missing = folders.find((folder) => !existsSync(resolve(cwd, folder)));
  if (missing !== undefined) throw new UserError(`There is no folder at ${missing}.`, 'Check the path.');
  return [{ folders: [...new Set(folders.map((folder) => realPath(resolve(cwd, folder))))] }];
}
