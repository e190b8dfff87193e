import { parentPort, workerData } from 'node:worker_threads';
import { decide } from '../hook/gate/decide.ts';

// Fetches stop a little before the deadline, so that git is ended and its files are removed.
const signal = AbortSignal.timeout(Math.floor(workerData.seconds * 900));
void decide(workerData.request, signal).then((decision) => parentPort?.postMessage(decision));
