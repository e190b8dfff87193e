import { runHook } from '../hook/run.ts';

void runHook(process.argv.slice(4));
