import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/core/paths.ts';

/** One run of Node. */
export interface Job {
  readonly args: readonly string[];
  readonly home: string;
  readonly input?: string;
  /** Runs before each timing, and is not timed. */
  readonly prepare?: () => void;
  /** Asking costs a millisecond or two. */
  readonly measureMemory?: boolean;
  readonly timeoutMs?: number;
  /** Root can read and write anything, so it runs such a job as nobody. */
  readonly unprivileged?: boolean;
}

export interface Run {
  readonly milliseconds: number;
  readonly megabytes: number;
  /** Null when it was killed. */
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

const NOBODY = 65_534;

export const BIN = packagePath('bin/skillguard.cjs');

export function run({ args, home, input = '', prepare, measureMemory, timeoutMs, unprivileged }: Job): Run {
  prepare?.();
  const preload = measureMemory ? ['-r', packagePath('bench/speed/peak.cjs')] : [];
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, [...preload, ...args], {
    cwd: home,
    // Nothing else is passed on: a certificate bundle alone triples Node's start, and would flatter every ratio.
    env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home },
    input,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 29,
    timeout: timeoutMs,
    killSignal: 'SIGKILL',
    ...(unprivileged && process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }),
  });
  const milliseconds = performance.now() - started;
  const [, stdout = '', stderr = '', peak] = output.map((bytes) => bytes?.toString());
  return { milliseconds, megabytes: Number(peak) / 1024, status, stdout, stderr };
}

/** A run that could not do its job has no time worth reporting. */
export function runWell(job: Job): Run {
  const result = run(job);
  if (result.status === 0 || result.status === 1) return result;
  throw new Error(`node ${job.args.join(' ')} exited with ${result.status}:\n${result.stderr}`);
}

export function median(values: readonly number[]): number {
  return [...values].sort((first, second) => first - second)[values.length >> 1] ?? Number.NaN;
}

/** The median time and the highest memory of each job. They take turns, so that a busy moment falls on all. */
export function timeInTurns(jobs: readonly Job[], rounds: number): Pick<Run, 'milliseconds' | 'megabytes'>[] {
  const runs = jobs.map((): Pick<Run, 'milliseconds' | 'megabytes'>[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, job] of jobs.entries()) {
      const { milliseconds, megabytes } = runWell(job);
      runs[at]?.push({ milliseconds, megabytes });
    }
  }
  return runs.map((list) => ({
    milliseconds: median(list.map(({ milliseconds }) => milliseconds)),
    megabytes: Math.max(...list.map(({ megabytes }) => megabytes)),
  }));
}

export function dropState(home: string): void {
  rmSync(join(home, '.skillguard'), { recursive: true, force: true });
}

export async function inScratchHome(work: (home: string) => void | Promise<void>): Promise<void> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'skillguard-bench-')));
  try {
    await work(home);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
