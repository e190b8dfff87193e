import { posix } from 'node:path';
import { Parser } from 'tar/parse';
import type { ReadEntry } from 'tar/read-entry';
import type { ArchiveContents } from './archive-contents.ts';

const FILE_TYPES = new Set(['File', 'OldFile', 'ContiguousFile']);

function readEntry(entry: ReadEntry, contents: ArchiveContents): void {
  const path = entry.type === 'Directory' ? undefined : contents.admit(entry.path, entry.size);
  const target = entry.linkpath ?? '';
  if (path === undefined) entry.resume();
  else if (FILE_TYPES.has(entry.type)) {
    const chunks: Buffer[] = [];
    const executable = ((entry.mode ?? 0) & 0o111) !== 0;
    entry.on('end', () => contents.files.push({ path, bytes: Buffer.concat(chunks), executable }));
    entry.on('data', (chunk: Buffer) => chunks.push(chunk));
  } else {
    if (entry.type === 'SymbolicLink') contents.links.push({ path, target });
    else if (entry.type === 'Link') {
      // A hard link names its target from the archive's root.
      const up = '../'.repeat(path.split('/').length - 1);
      contents.links.push({ path, target: posix.isAbsolute(target) ? target : posix.normalize(up + target) });
    } else contents.report(entry.path, 'special-file', 'it is a pipe or a device');
    entry.resume();
  }
}

export function readTar(bytes: Buffer, contents: ArchiveContents): Promise<void> {
  return new Promise((resolve, reject) => {
    new Parser({ strict: true, onReadEntry: (entry: ReadEntry) => readEntry(entry, contents) })
      .on('ignoredEntry', (entry: ReadEntry) => contents.report(entry.path, 'unsupported', 'its type is unknown'))
      .on('error', reject)
      .on('end', resolve)
      .end(bytes);
  });
}
