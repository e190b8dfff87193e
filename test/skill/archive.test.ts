import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { create } from 'tar';
import { expect, it } from 'vitest';
import { readArchive } from '../../src/skill/archive.ts';
import { scratch, writeTree } from '../support/files.ts';

const LIMITS = { entries: 4, bytes: 2000, fileBytes: 1500 };
const CENTRAL_HEADER = 'PK\x01\x02';

const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))));

function patched(bytes, offset, value) {
  bytes.writeUInt16LE(value, bytes.indexOf(CENTRAL_HEADER) + offset);
  return bytes;
}

function tar() {
  const cwd = writeTree(scratch(), { 'd/a': 'text' });
  symlinkSync('../../x', join(cwd, 'd/out'));
  return create({ cwd, sync: true }, ['d']).read();
}

it('opens a tar.gz, and marks its escaping link', async () => {
  expect(await readArchive(gzipSync(tar()), LIMITS)).toEqual({
    files: [{ path: 'd/a', bytes: Buffer.from('text'), executable: false }],
    links: [{ path: 'd/out', target: '../../x', escapes: true }],
    problems: [],
  });
});

it.each([
  ['escapes', zip({ '../a': '', b: '' }), 1],
  ['escapes', zip({ '/a': '' }), 0],
  ['collision', zip({ a: '', A: '' }), 1],
  ['collision', zip({ a: '', 'a/b': '' }), 1],
  ['limit', zip({ a: '', b: '', c: '', d: '', e: '' }), 4],
  ['limit', zip({ a: 'x'.repeat(1501) }), 0],
  ['limit', zip({ a: 'x'.repeat(1500), b: 'x'.repeat(501) }), 1],
  ['limit', gzipSync(Buffer.alloc(1e6)), 0],
  ['encrypted', patched(zip({ a: 'x' }), 8, 1), 0],
  ['damaged', patched(zip({ a: 'x'.repeat(999) }), 24, 5), 0],
  ['damaged', zip({ a: 'x' }).subarray(0, 40), 0],
  ['unsupported', Buffer.from('Rar!\x1a\x07\0'), 0],
])('reports %s (%#), and keeps the sound members', async (cause, bytes, kept) => {
  const { files, problems } = await readArchive(bytes, LIMITS);
  expect([problems.map((problem) => problem.cause), files.length]).toEqual([[cause], kept]);
});

it('stays within its limits on any damage', () => {
  const archives = [zip({ a: 'x'.repeat(900), 'b/c': 'y' }), tar()];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...archives), damage, fc.nat(600), async (archive, changes, cut) => {
      const bytes = Buffer.from(archive);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const { files } = await readArchive(cut % 2 ? bytes : bytes.subarray(0, -cut * 4), LIMITS);
      expect(files.reduce((sum, file) => sum + file.bytes.length, 0)).toBeLessThanOrEqual(LIMITS.bytes);
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  );
});
