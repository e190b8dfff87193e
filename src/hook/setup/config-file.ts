import { existsSync, mkdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { codeOf } from '../../core/errors.ts';
import { realPath } from '../../core/paths.ts';
import { replaceFile } from '../../core/replace-file.ts';
import { decodeText } from '../../core/text.ts';

/** A config's text, or undefined for no file. */
export type ConfigText = string | undefined;

export interface ConfigFile {
  readonly text: ConfigText;
  /** Saves with the mark, the encoding and the mode that the file had, and through any link. */
  save(text: ConfigText): void;
}

function encodeLike(sample: Buffer, text: string): Buffer {
  const mark = sample.toString('hex', 0, 2);
  if (mark === 'fffe') return Buffer.from(`\uFEFF${text}`, 'utf16le');
  if (mark === 'feff') return Buffer.from(`\uFEFF${text}`, 'utf16le').swap16();
  return Buffer.from(mark === 'efbb' ? `\uFEFF${text}` : text);
}

/** A link whose target is not there yet still says where the file belongs. */
function placeOf(path: string): string {
  try {
    return existsSync(path) ? realPath(path) : resolve(realPath(dirname(path)), readlinkSync(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return path;
    throw error;
  }
}

export function openConfig(path: string): ConfigFile {
  const place = placeOf(path);
  const bytes = existsSync(place) ? readFileSync(place) : undefined;
  const text = bytes && decodeText(bytes);
  if (bytes && !encodeLike(bytes, text ?? '').equals(bytes)) throw new Error('it is not valid UTF-8');
  return {
    text,
    save(changed) {
      if (changed === undefined) return rmSync(place, { force: true });
      mkdirSync(dirname(place), { recursive: true });
      replaceFile(place, encodeLike(bytes ?? Buffer.alloc(0), changed), bytes ? {} : { mode: 0o600 });
    },
  };
}
