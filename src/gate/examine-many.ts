import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../core/paths.ts';
import type { Examined, Examiner } from './examine.ts';

export interface WorkerSetup {
  readonly extraFiles: readonly string[];
  /** The digests whose labels the index has. */
  readonly indexed: readonly string[];
}

const BATCH_SIZE = 8;
/** A backstop for a parser that never returns to the reader's own deadline. */
const BATCH_DEADLINE_MS = 90_000;
/** Enough for a skill at every limit. With more room V8 collects later, and a scan takes more memory. */
const WORKER_HEAP_MB = 1024;

/**
 * V8 optimises on spare cores, and each worker's code separately. With every core busy that took two fifths of the time,
 * so it is told to inline less and to wait for more calls. The flag for waiting has another name in Node 20.
 */
function optimiseLess(): void {
  setFlagsFromString('--max-inlined-bytecode-size=60');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
  setFlagsFromString(
    process.versions.node.startsWith('20.') ? '--interrupt-budget=500000' : '--invocation-count-for-turbofan=12000',
  );
}

function ask(worker: Worker, paths: readonly string[]): Promise<Examined[]> {
  return new Promise<Examined[]>((resolve, reject) => {
    const timer = setTimeout(() => void worker.terminate(), BATCH_DEADLINE_MS);
    const settle = (results?: Examined[]): void => {
      clearTimeout(timer);
      worker.off('message', settle).off('exit', stopped);
      if (results) resolve(results);
      else reject(new Error('the worker stopped'));
    };
    const stopped = (): void => settle();
    worker.on('message', settle).on('exit', stopped).postMessage(paths);
  });
}

/** Examines the paths on several threads. A skill that kills or stalls its worker costs only its own result. */
export async function examineInWorkers(
  paths: readonly string[],
  threads: number,
  setup: WorkerSetup,
  examiner: Examiner,
  onResult: (path: string, result: Examined) => void,
): Promise<void> {
  optimiseLess();
  const batches: (readonly string[])[] = [];
  for (let at = 0; at < paths.length; at += BATCH_SIZE) batches.push(paths.slice(at, at + BATCH_SIZE));
  const start = (): Worker =>
    new Worker(pathToFileURL(packagePath('dist/label-worker.cjs')), {
      workerData: setup,
      resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB, stackSizeMb: 4 },
    }).on('error', () => {});
  const work = async (): Promise<void> => {
    let worker = start();
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      const results = await ask(worker, batch).catch(() => undefined);
      if (!results) worker = start();
      for (const [at, path] of batch.entries()) {
        if (!results && batch.length > 1) batches.push([path]);
        else onResult(path, results?.[at] ?? (await examiner.abandoned(path)));
      }
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: threads }, work));
}
