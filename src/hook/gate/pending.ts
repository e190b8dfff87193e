import { rmSync, statSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import * as z from 'zod/mini';
import { childrenOf } from '../../agents/places.ts';
import { stateHome } from '../../core/paths.ts';
import { type StateFile, stateFile } from '../../core/state-file.ts';
import type { Admission } from '../../gate/types.ts';
import { callPath } from '../call-path.ts';
import type { Arrival } from './arrival.ts';

const KEPT_MILLISECONDS = 24 * 60 * 60 * 1000;

/** What waits for a tool call to end. */
export interface Pending {
  readonly call: string;
  /** What the user was asked to accept. */
  readonly accepted: readonly Admission[];
  readonly landings: readonly Pick<Arrival, 'origin' | 'destination' | 'target'>[];
}

function fileOf(call: string): StateFile<{ pending?: Pending }> {
  const schema = z.object({ pending: z.optional(z.custom<Pending>()) });
  return stateFile(relative(stateHome(), callPath(call)), 1, schema, {});
}

export function dropPending(call: string): void {
  rmSync(callPath(call), { force: true });
}

export function keepPending(pending: Pending): void {
  // A call that the user declined has no later event.
  for (const path of childrenOf(dirname(callPath(pending.call)))) {
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > KEPT_MILLISECONDS) rmSync(path, { force: true });
  }
  fileOf(pending.call).write({ pending });
}

export function takePending(call: string): Pending | undefined {
  const { pending } = fileOf(call).read();
  dropPending(call);
  return pending?.call === call ? pending : undefined;
}
