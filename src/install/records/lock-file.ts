import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import * as z from 'zod/mini';
import { findAgent } from '../../agents/registry.ts';
import { UserError } from '../../core/errors.ts';
import { isWithin, realPath } from '../../core/paths.ts';
import { readVersioned, versionedText } from '../../core/versioned-json.ts';
import { folderName } from '../../sources/names.ts';
import type { Source } from '../../sources/types.ts';
import { entryAt } from './inventory.ts';
import { compiledSchema, sourceSchema } from './receipts.ts';

export const LOCK_FILE = 'skillguard.lock.json';
const VERSION = 1;
const REMEDY = 'It was left as it is. Repair it, or restore it from git.';
const MOST_BYTES = 16 * 1024 * 1024;

/** The file names an agent and never a folder, so it cannot aim a write or a removal anywhere else. */
export const pinSchema = z.object({
  name: z.string().check(z.refine((name) => name === folderName(name))),
  agent: z.string(),
  source: sourceSchema,
  revision: z.optional(z.string()),
  digest: z.string().check(z.regex(/^sha256:[0-9a-f]{64}$/)),
  compiled: compiledSchema,
});

export type Pin = z.output<typeof pinSchema>;

const lockSchema = z.object({ skills: z.array(pinSchema) });

/** An agent's skills folder in a project, unless a link leads it out of the project or into its repository. */
export function projectFolder(project: string, agentName: string): string | undefined {
  const agent = findAgent(agentName);
  if (!agent) return undefined;
  const folder = realPath(join(project, agent.projectFolders[0]));
  return folder !== project && isWithin(project, folder) && !isWithin(join(project, '.git'), folder)
    ? folder
    : undefined;
}

/** The lock file's pins by the path of their skill, with local sources made absolute. Empty without a lock file. */
export function readPins(project: string): Map<string, Pin> {
  const file = join(project, LOCK_FILE);
  const unreadable = (fault: string): UserError => new UserError(`Cannot use ${file}: ${fault}.`, REMEDY);
  const stats = entryAt(file);
  if (!stats) return new Map();
  if (!stats.isFile() || stats.size > MOST_BYTES) throw unreadable('it is not a plain file of a usual size');

  const pins = new Map<string, Pin>();
  for (const pin of readVersioned(file, VERSION, lockSchema, REMEDY).skills) {
    const folder = projectFolder(project, pin.agent);
    if (!folder) throw unreadable(`the agent ${pin.agent} has no skills folder inside this project`);
    const path = join(folder, pin.name);
    if (pins.has(path)) throw unreadable(`it lists ${pin.name} twice`);
    pins.set(path, { ...pin, source: relocate(pin.source, (location) => resolve(project, location)) });
  }
  return pins;
}

/** The pins, when the skills folder is part of the project. The user's own folders do not depend on its lock file. */
export function pinsFor(project: string, root: string): Map<string, Pin> {
  return isWithin(project, root) ? readPins(project) : new Map();
}

function relocate({ kind, location, path, ref }: Source, move: (location: string) => string): Source {
  return { kind, location: kind === 'local' ? move(location) : location, path, ref };
}

/** Call it under the lock. */
export function recordPins(project: string, added: readonly Pin[], droppedPaths: readonly string[]): void {
  const pins = readPins(project);
  for (const path of droppedPaths) pins.delete(path);
  for (const pin of added) pins.set(join(projectFolder(project, pin.agent) ?? project, pin.name), pin);
  const portable = (location: string): string => relative(project, location).replaceAll(sep, '/') || '.';
  const order = ({ name, agent }: Pin): string => `${name}\0${agent}`;
  const skills = [...pins.values()]
    .sort((first, second) => (order(first) < order(second) ? -1 : 1))
    .map(({ name, agent, source, revision, digest, compiled }) => ({
      name,
      agent,
      source: relocate(source, portable),
      revision,
      digest,
      compiled,
    }));
  // One fixed name, so that a second try leaves nothing of the first in the project.
  const draft = join(project, `.${LOCK_FILE}.draft`);
  rmSync(draft, { force: true });
  writeFileSync(draft, versionedText(VERSION, { skills }), { flag: 'wx', flush: true });
  renameSync(draft, join(project, LOCK_FILE));
}
