import { promisify } from 'node:util';
import { inflateRawSync } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import type { ArchiveContents } from './archive-contents.ts';

const TYPE_MASK = 0o170000;
const LINK = 0o120000;
const STORED = 0;
const DEFLATED = 8;
const LOCAL_HEADER_BYTES = 30;

function nextEntry(zip: ZipFile): Promise<Entry | undefined> {
  return new Promise((resolve, reject) => {
    zip.removeAllListeners().once('entry', resolve).once('end', resolve).on('error', reject).readEntry();
  });
}

/** Throws when the data does not have the size that was declared and admitted. */
function dataOf(archive: Buffer, entry: Entry): Buffer {
  const header = entry.relativeOffsetOfLocalHeader;
  const start = header + LOCAL_HEADER_BYTES + archive.readUInt16LE(header + 26) + archive.readUInt16LE(header + 28);
  const stored = archive.subarray(start, start + entry.compressedSize);
  const data =
    entry.compressionMethod === STORED
      ? stored
      : inflateRawSync(stored, { maxOutputLength: entry.uncompressedSize + 1 });
  if (data.length !== entry.uncompressedSize) throw new Error('False size');
  return data;
}

export async function readZip(bytes: Buffer, contents: ArchiveContents): Promise<void> {
  // Names are decoded here, since yauzl gives up on the whole archive at the first one that escapes.
  const open = promisify<Buffer, yauzl.Options, ZipFile>(yauzl.fromBuffer);
  const zip = await open(bytes, { lazyEntries: true, decodeStrings: false, validateEntrySizes: false });
  let packed = 0;
  for (let entry = await nextEntry(zip); entry && !contents.full; entry = await nextEntry(zip)) {
    // Members that share their data make a small archive a great deal of work.
    packed += entry.compressedSize;
    if (packed > bytes.length) throw new Error('Overlapping members');
    const name = yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
    if (name.endsWith('/') && entry.uncompressedSize === 0) continue;
    const path = contents.admit(name, entry.uncompressedSize);
    if (path === undefined) continue;
    if (entry.isEncrypted()) contents.report(name, 'encrypted', 'it is protected by a password');
    else if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
      contents.report(name, 'unsupported', 'it is packed by a method other than deflate');
    } else {
      const mode = entry.externalFileAttributes >>> 16;
      try {
        const data = dataOf(bytes, entry);
        if ((mode & TYPE_MASK) === LINK) contents.links.push({ path, target: data.toString('utf8', 0, 4096) });
        else contents.files.push({ path, bytes: data, executable: (mode & 0o111) !== 0 });
      } catch {
        contents.report(name, 'damaged', 'it is damaged, or does not have the size that it declares');
      }
    }
  }
}
