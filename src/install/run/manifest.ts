import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import * as z from 'zod/mini';
import { codeOf } from '../../core/errors.ts';
import { sqlite } from '../../core/native.ts';
import { type StateFile, stateFile } from '../../core/state-file.ts';
import { targetSchema } from '../change/journal.ts';
import { pendingIds, pendingName, pendingPath } from '../change/pending.ts';
import { entryAt, inventorySchema } from '../records/inventory.ts';

const manifestSchema = z.object({
  id: z.string(),
  started: z.string(),
  agent: z.string(),
  target: targetSchema,
  /** The topmost folder that had to be made for the target. */
  created: z.optional(z.string()),
  /** A skill that was installed already has no `files`, since the run put none there. */
  skills: z.array(
    z.object({ path: z.string(), origin: z.string(), digest: z.string(), files: z.optional(inventorySchema) }),
  ),
  /** The first id of each waiver that was accepted for this run alone. */
  waivers: z.array(z.string()),
  agentProcess: z.optional(z.object({ pid: z.number(), started: z.optional(z.string()) })),
});

/** What a run puts in place. It is written before the first file. */
export type Manifest = z.output<typeof manifestSchema>;

function manifestFile(id: string): StateFile<{ run?: Manifest | undefined }> {
  return stateFile(pendingName(`run-${id}.json`), 1, z.object({ run: z.optional(manifestSchema) }), {});
}

export function readManifest(id: string): Manifest | undefined {
  return manifestFile(id).read().run;
}

/** Call it under the lock. */
export function writeManifest(run: Manifest): void {
  manifestFile(run.id).write({ run });
}

export function dropManifest(id: string): void {
  for (const ending of ['json', 'lock']) rmSync(pendingPath(`run-${id}.${ending}`), { force: true });
}

/** The runs that have not been cleaned up. */
export function openRuns(): Manifest[] {
  return pendingIds('run').flatMap((id) => readManifest(id) ?? []);
}

/** Holds a file lock, which the system frees on a kill and which a sandbox with its own process ids still sees. */
export function holdRun(id: string): Database {
  mkdirSync(pendingPath(''), { recursive: true, mode: 0o700 });
  const connection = new (sqlite())(pendingPath(`run-${id}.lock`), { timeout: 0 });
  try {
    return connection.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
  } catch (error) {
    connection.close();
    throw error;
  }
}

function isHeld(id: string): boolean {
  if (!entryAt(pendingPath(`run-${id}.lock`))) return false;
  try {
    holdRun(id).close();
    return false;
  } catch (error) {
    if (codeOf(error) === 'SQLITE_BUSY') return true;
    throw error;
  }
}

/** When a process started, which tells it from a later one with its id. Undefined once it has ended. */
export function startOfProcess(pid: number): string | undefined {
  try {
    if (process.platform !== 'linux') {
      return execFileSync('ps', ['-o', 'lstart=', '-p', String(pid)], { encoding: 'utf8', stdio: 'pipe' }).trim();
    }
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? undefined : fields[19];
  } catch {
    return undefined;
  }
}

/** A run is live while its skillguard is, and also while its agent outlives a killed skillguard. */
export function isLive(id: string): boolean {
  if (isHeld(id)) return true;
  const agent = readManifest(id)?.agentProcess;
  return agent?.started !== undefined && startOfProcess(agent.pid) === agent.started;
}
