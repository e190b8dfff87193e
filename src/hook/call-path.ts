import { join } from 'node:path';
import { stateHome } from '../core/paths.ts';

/** Where the outcome of a call waits for its post-tool event. A cheap hash names it; the file holds the whole key. */
export function callPath(call: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < call.length; at++) hash = Math.imul(hash ^ call.charCodeAt(at), 0x01000193);
  return join(stateHome(), 'calls', `${(hash >>> 0).toString(16)}.json`);
}
