import { basename } from 'node:path';
import * as z from 'zod/mini';
import { stateFile } from '../../core/state-file.ts';
import { type Manifest, openRuns } from './manifest.ts';

const RUNS_KEPT = 50;

const runSchema = z.object({
  id: z.string(),
  started: z.string(),
  ended: z.optional(z.string()),
  agent: z.string(),
  skills: z.array(z.object({ name: z.string(), origin: z.string(), digest: z.string() })),
  outcome: z.enum(['running', 'finished', 'failed', 'interrupted']),
  exitCode: z.optional(z.number()),
  /** Files that were changed or added during the run, and left in place. */
  kept: z.array(z.string()),
});

export type Run = z.output<typeof runSchema>;
export type Ending = Pick<Run, 'outcome' | 'exitCode'>;

const historyFile = stateFile('runs.json', 1, z.object({ runs: z.array(runSchema) }), { runs: [] });

function runOf({ id, started, agent, skills }: Manifest): Run {
  const named = skills.map(({ path, origin, digest }) => ({ name: basename(path), origin, digest }));
  return { id, started, agent, skills: named, outcome: 'running', kept: [] };
}

/** Call it under the lock. */
export function recordRun(manifest: Manifest, ending: Ending, kept: string[]): void {
  const { runs } = historyFile.read();
  if (runs.some(({ id }) => id === manifest.id)) return;
  const run = { ...runOf(manifest), ...ending, ended: new Date().toISOString(), kept };
  historyFile.write({ runs: [run, ...runs].slice(0, RUNS_KEPT) });
}

/** Live runs, then past ones, the newest first. */
export function allRuns(): Run[] {
  return [...openRuns().map(runOf), ...historyFile.read().runs];
}
