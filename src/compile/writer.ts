import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../core/paths.ts';
import { type Placing, place } from './place.ts';

/** A thread's start costs about as much as writing this many skills. */
const SKILLS_FOR_A_THREAD = 50;

export interface Writer {
  write(placings: readonly Placing[]): Promise<void>;
  close(): Promise<unknown>;
}

/** Sending a whole file would also decode its text. */
function bare({ skill: { files, links, entry }, ...rest }: Placing): Placing {
  const bytes = files.map(({ path, bytes, executable }) => ({ path, bytes, executable }));
  return { ...rest, skill: { files: bytes, links, entry: bytes.find(({ path }) => path === entry?.path) } };
}

function threadWriter(): Writer {
  const worker = new Worker(pathToFileURL(packagePath('dist/write-worker.cjs')));
  const waiting: ((fault?: string) => void)[] = [];
  let failure: string | undefined;
  worker.on('message', (fault?: string) => waiting.shift()?.(fault));
  worker.on('error', ({ message }) => {
    failure = message;
    for (const settle of waiting.splice(0)) settle(message);
  });
  return {
    write: (placings) =>
      new Promise((resolve, reject) => {
        if (failure !== undefined) throw new Error(failure);
        worker.postMessage(placings.map(bare));
        waiting.push((fault) => (fault === undefined ? resolve() : reject(new Error(fault))));
      }),
    close: () => worker.terminate(),
  };
}

/** Making files takes a third of a batch's time, so a large batch leaves it to another core. */
export function writerFor(skills: number): Writer {
  if (skills >= SKILLS_FOR_A_THREAD && availableParallelism() > 1) return threadWriter();
  return { write: async (placings) => placings.forEach(place), close: async () => {} };
}
