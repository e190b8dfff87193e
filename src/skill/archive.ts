import { gunzipSync } from 'node:zlib';
import { codeOf } from '../core/errors.ts';
import { type Archive, ArchiveContents } from './archive-contents.ts';
import { type ArchiveLimits, megabytes } from './limits.ts';
import { signatureOf } from './signature.ts';

export type { Archive, ArchiveProblem } from './archive-contents.ts';

/** A tar's headers and padding, for each entry. */
const TAR_OVERHEAD = 2048;

async function unpack(bytes: Buffer, contents: ArchiveContents, name: string): Promise<void> {
  const format = signatureOf(bytes)?.format;
  if (format === 'zip') return (await import('./zip.ts')).readZip(bytes, contents);
  if (format === 'tar') return (await import('./tar.ts')).readTar(bytes, contents);
  if (format !== 'gzip') return contents.report('', 'unsupported', 'only zip, tar and gzip archives can be opened');

  const { limits } = contents;
  const plain = gunzipSync(bytes, { maxOutputLength: Math.max(1, limits.bytes + limits.entries * TAR_OVERHEAD) });
  if (signatureOf(plain)?.format === 'tar') return unpack(plain, contents, name);
  const path = contents.admit(name, plain.length);
  if (path) contents.files.push({ path, bytes: plain, executable: false });
}

/**
 * Opens a zip, tar or gzip in memory; archives inside it stay closed. Whatever is left out is among the problems, so it
 * never throws on bad bytes. `name` is given to the one member of a plain gzip.
 */
export async function readArchive(bytes: Buffer, limits: ArchiveLimits, name: string = 'content'): Promise<Archive> {
  const contents = new ArchiveContents(limits);
  try {
    await unpack(bytes, contents, name);
  } catch (error) {
    if (codeOf(error) !== 'ERR_BUFFER_TOO_LARGE') contents.report('', 'damaged', 'the archive is damaged');
    else contents.report('', 'limit', `it unpacks to more than ${megabytes(limits.bytes)}`);
  }
  return contents.finish();
}
