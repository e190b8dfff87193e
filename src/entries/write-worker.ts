import { parentPort } from 'node:worker_threads';
import { type Placing, place } from '../compile/place.ts';
import { messageOf } from '../core/errors.ts';

parentPort?.on('message', (placings: readonly Placing[]) => {
  try {
    for (const placing of placings) place(placing);
    parentPort?.postMessage(undefined);
  } catch (error) {
    parentPort?.postMessage(messageOf(error));
  }
});
