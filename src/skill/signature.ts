import type { FileKind } from './types.ts';

export interface Signature {
  readonly kind: FileKind;
  readonly format: string;
}

/** Format, then each offset with the bytes (as Latin-1) that stand there. */
type Row = readonly [format: string, ...marks: (readonly [offset: number, bytes: string])[]];

const ROWS: readonly (readonly [FileKind, readonly Row[]])[] = [
  [
    'executable',
    [
      ['elf', [0, '\x7fELF']],
      ['pe', [0, 'MZ']],
      ['mach-o', [0, '\xcf\xfa\xed\xfe']],
      ['mach-o', [0, '\xce\xfa\xed\xfe']],
      ['mach-o', [0, '\xfe\xed\xfa']],
      ['mach-o', [0, '\xca\xfe\xba\xbe\0\0\0']],
      ['lnk', [0, 'L\0\0\0\x01\x14\x02\0']],
    ],
  ],
  [
    'bytecode',
    [
      ['class', [0, '\xca\xfe\xba\xbe']],
      ['wasm', [0, '\0asm']],
      ['dex', [0, 'dex\n0']],
      ['luac', [0, '\x1bLua']],
      ['scpt', [0, 'FasdUAS']],
      ['pyc', [2, '\r\n'], [5, '\0\0\0']],
    ],
  ],
  [
    'archive',
    [
      ['zip', [0, 'PK\x03\x04']],
      ['zip', [0, 'PK\x05\x06']],
      ['gzip', [0, '\x1f\x8b\x08']],
      ['tar', [257, 'ustar']],
      ['bzip2', [0, 'BZh'], [4, '1AY&SY']],
      ['xz', [0, '\xfd7zXZ\0']],
      ['zstd', [0, '\x28\xb5\x2f\xfd']],
      ['7z', [0, '7z\xbc\xaf\x27\x1c']],
      ['rar', [0, 'Rar!\x1a\x07']],
      ['ar', [0, '!<arch>\n']],
      ['xar', [0, 'xar!']],
      ['cab', [0, 'MSCF\0']],
    ],
  ],
  [
    'media',
    [
      ['png', [0, '\x89PNG\r\n\x1a\n']],
      ['jpeg', [0, '\xff\xd8\xff']],
      ['gif', [0, 'GIF8']],
      ['webp', [0, 'RIFF'], [8, 'WEBP']],
      ['wav', [0, 'RIFF'], [8, 'WAVE']],
      ['avi', [0, 'RIFF'], [8, 'AVI ']],
      ['aiff', [0, 'FORM'], [8, 'AIF']],
      ['bmp', [0, 'BM'], [6, '\0\0\0\0']],
      ['ico', [0, '\0\0\x01\0']],
      ['icns', [0, 'icns\0']],
      ['tiff', [0, 'II*\0']],
      ['tiff', [0, 'MM\0*']],
      ['psd', [0, '8BPS']],
      ['pdf', [0, '%PDF-']],
      ['mp4', [4, 'ftyp']],
      ['webm', [0, '\x1a\x45\xdf\xa3']],
      ['ogg', [0, 'OggS']],
      ['flac', [0, 'fLaC']],
      ['midi', [0, 'MThd']],
      ['mp3', [0, 'ID3']],
      ['mp3', [0, '\xff\xfb']],
      ['mp3', [0, '\xff\xf3']],
      ['mp3', [0, '\xff\xf2']],
      ['gltf', [0, 'glTF']],
      ['woff', [0, 'wOFF']],
      ['woff2', [0, 'wOF2']],
      ['ttf', [0, '\0\x01\0\0\0']],
      ['ttf', [0, 'ttcf']],
      ['otf', [0, 'OTTO']],
      ['eot', [34, 'LP'], [10, '\x02\0']],
      // What file managers leave behind.
      ['ds-store', [0, '\0\0\0\x01Bud1']],
      ['apple-double', [0, '\0\x05\x16\x07']],
    ],
  ],
  [
    'binary',
    [
      ['sqlite', [0, 'SQLite format 3\0']],
      ['ole', [0, '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1']],
    ],
  ],
];

/** What the first bytes claim that the file is. */
export function signatureOf(bytes: Buffer): Signature | undefined {
  const head = bytes.toString('latin1', 0, 262);
  for (const [kind, rows] of ROWS) {
    for (const row of rows) {
      if (row.every((mark) => typeof mark === 'string' || head.startsWith(mark[1], mark[0]))) {
        return { kind, format: row[0] };
      }
    }
  }
  return undefined;
}
