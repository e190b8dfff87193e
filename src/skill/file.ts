import { sha256 } from '../core/hash.ts';
import { decodeText } from '../core/text.ts';
import { extensionOf, isCode, languageOfExtension, languageOfShebang } from './language.ts';
import { signatureOf } from './signature.ts';
import type { FileKind, Language, SkillFile } from './types.ts';

export interface RawFile {
  readonly path: string;
  readonly bytes: Buffer;
  readonly executable: boolean;
}

interface Nature {
  readonly kind: FileKind;
  readonly format?: string;
  readonly language?: Language;
}

const SAMPLE_BYTES = 2048;

/** Compressed or compiled data is a tenth control bytes or more; damaged text has a stray one or two. */
function looksLikeText(bytes: Buffer, strays: number): boolean {
  const end = Math.min(bytes.length, SAMPLE_BYTES);
  let controls = 0;
  for (let at = 0; at < end; at++) {
    const byte = bytes[at] as number;
    if (byte < 9 || (byte > 13 && byte < 32 && byte !== 27)) controls++;
  }
  return controls <= Math.max(strays, end / 50);
}

function isUtf16(bytes: Buffer): boolean {
  return (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
}

function natureOf({ path, bytes, executable }: RawFile): Nature {
  const extension = extensionOf(path);
  const named = languageOfExtension(extension);
  const shebang = languageOfShebang(decodeText(bytes.subarray(0, 256)));
  // An interpreter is chosen by the name as often as by the first line; Markdown stays what the agent reads.
  const language = shebang && !isCode(named) && named !== 'markdown' ? shebang : (named ?? shebang);
  const signature = shebang || isUtf16(bytes) ? undefined : signatureOf(bytes);

  if (signature) {
    const textual = looksLikeText(bytes, 0) && !bytes.subarray(0, SAMPLE_BYTES).includes(0);
    const runnable = (isCode(named) || named === 'markdown') && signature.format !== 'apple-double';
    if (signature.kind !== 'media') {
      if (!textual) return signature;
      return { kind: 'text', language: language ?? 'text' };
    }
    if (!runnable && (!textual || (signature.format === 'pdf' && bytes.includes('endobj')))) return signature;
    return { kind: 'text', format: signature.format, language: language ?? 'shell' };
  }

  if (extension === 'pyc' && !looksLikeText(bytes, 0)) return { kind: 'bytecode', format: 'pyc' };
  // Python's path files share their extension with model weights.
  const trusted = language !== undefined && language !== 'text' && extension !== 'pth';
  if (!trusted && !isUtf16(bytes) && !looksLikeText(bytes, 2)) return { kind: 'binary' };
  // The shell runs an executable text file that names no interpreter.
  const bare = executable && extension === '' && !/(?:^|\/)[A-Z][^/]*$/.test(path);
  return { kind: 'text', language: language ?? (bare ? 'shell' : 'text') };
}

function textOf(bytes: Buffer, language: Language | undefined): string {
  // Real UTF-16 has NULs. Without any, the mark only disguises a script that a shell would still run.
  let text = decodeText(isUtf16(bytes) && bytes.length > 32 && !bytes.includes(0) ? bytes.subarray(2) : bytes);
  // Shells skip NULs, so one inside a word does not change it.
  if (text.includes('\0')) text = text.replaceAll('\0', '');
  if (!text.includes('\r')) return text;
  // To a shell a lone CR is part of a word, so a `#` after it starts no comment.
  return text.replace(language === 'shell' && text.includes('\n') ? /\r\n/g : /\r\n?/g, '\n');
}

/** Decoded when its text is first wanted. */
class LazyFile implements SkillFile {
  readonly path: string;
  readonly bytes: Buffer;
  readonly executable: boolean;
  readonly sha256: string;
  readonly kind: FileKind;
  readonly format?: string;
  readonly language?: Language;
  #text: string | undefined;

  constructor({ path, bytes, executable }: RawFile, { kind, format, language }: Nature) {
    this.path = path;
    this.bytes = bytes;
    this.executable = executable;
    this.sha256 = sha256(bytes);
    this.kind = kind;
    this.format = format;
    this.language = language;
  }

  get text(): string {
    this.#text ??= this.kind === 'text' ? textOf(this.bytes, this.language) : '';
    return this.#text;
  }
}

export function toSkillFile(raw: RawFile): SkillFile {
  return new LazyFile(raw, natureOf(raw));
}

/** The file as an interpreter of this language would take it, whatever it looks like. */
export function asLanguage(file: SkillFile, language: Language): SkillFile {
  return new LazyFile(file, { kind: 'text', language, format: file.format });
}
