import { parentPort, workerData } from 'node:worker_threads';
import { type Examined, Examiner } from '../gate/examine.ts';
import type { WorkerSetup } from '../gate/examine-many.ts';

const { extraFiles, indexed }: WorkerSetup = workerData;
const digests = new Set(indexed);
const examiner = new Examiner(extraFiles, (digest) => digests.has(digest));

parentPort?.on('message', async (paths: readonly string[]) => {
  const results: Examined[] = [];
  for (const path of paths) results.push(await examiner.path(path));
  parentPort?.postMessage(results);
});
