import { writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

/** Replaces a file with all of the content, or throws and leaves it as it was. */
export function replaceFile(path: string, content: string | Uint8Array, options: { mode?: number } = {}): void {
  // The library writes once and ignores how much was taken, so on a full disk it would put half a file in place.
  writeFileAtomic.sync(path, '', { ...options, tmpfileCreated: (draft) => writeFileSync(draft, content) });
}
