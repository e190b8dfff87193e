import { isUtf8 } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { LIMITS } from '../../../skill/limits.ts';
import { derived, literal, type Value } from '../../facts.ts';
import { EMPTY, join, withText } from './values.ts';

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '\\': '\\' };

function unescaped(text: string): string {
  return text.replace(/\\(?:x([\da-f]{1,2})|0?([0-7]{1,3})|([ntr\\]))/gi, (whole, hex, octal, letter) =>
    letter ? (ESCAPES[letter] ?? whole) : String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8)),
  );
}

export function echo(args: readonly Value[]): Value {
  const first = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
  const flags = join(first < 0 ? args : args.slice(0, first)).text;
  const line = first < 0 ? EMPTY : join(args.slice(first), ' ');
  return withText(line, (flags.includes('e') ? unescaped(line.text) : line.text) + (flags.includes('n') ? '' : '\n'));
}

export function printf(words: readonly Value[]): Value {
  const [format = EMPTY, ...args] = words[0]?.text === '--' ? words.slice(1) : words;
  const pieces = unescaped(format.text).split(/(%[-+ #0]{0,3}\d{0,4}(?:\.\d{1,4})?[a-zA-Z%])/);
  const parts: Value[] = [];
  let next = 0;
  // The format is used again for as long as arguments are left.
  do {
    for (const [at, piece] of pieces.entries()) {
      if (at % 2 === 0 || piece === '%%') parts.push(literal(at % 2 === 0 ? piece : '%'));
      else {
        const arg = args[next++] ?? EMPTY;
        parts.push(piece === '%b' ? withText(arg, unescaped(arg.text)) : arg);
      }
    }
  } while (next > 0 && next < args.length && parts.length < LIMITS.valueLength);
  return derived(join(parts).text, words);
}

function expandRanges(set: string): string {
  return unescaped(set).replace(/(.)-(.)/g, (_, low: string, high: string) => {
    const length = Math.min(256, Math.max(0, high.charCodeAt(0) - low.charCodeAt(0) + 1));
    return Array.from({ length }, (__, at) => String.fromCharCode(low.charCodeAt(0) + at)).join('');
  });
}

function translate(text: string, [first = '', second = '']: readonly string[]): string | undefined {
  if (first.length + second.length > 512 || `${first}${second}`.includes('[:')) return undefined;
  if (first.startsWith('-') && first !== '-d') return undefined;
  const to = first === '-d' ? '' : expandRanges(second);
  const from = [...expandRanges(first === '-d' ? second : first)];
  const table = new Map(from.map((character, at) => [character, to[at] ?? to.slice(-1)]));
  return Array.from(text, (character) => table.get(character) ?? character).join('');
}

/** Bytes that are not text are carried as Latin-1, so that a later step of the pipe can unpack them. */
function textOf(bytes: Buffer): string {
  return bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1');
}

/** What a decoder or a simple filter prints for this input. Undefined for any other command. */
export function applyFilter(program: string, args: readonly string[], input: string): string | undefined {
  const decodes = args.some((arg) => /^(?:-[a-z]{0,2}[dD][a-z]{0,2}|--decode|--decompress)$/.test(arg));
  const base64 = program === 'base64' || (program === 'openssl' && args.some((arg) => /^-?base64$/.test(arg)));
  if (base64 && decodes) return textOf(Buffer.from(input, 'base64'));
  if (program === 'xxd' && args.some((arg) => /^-p?r/.test(arg))) {
    return textOf(Buffer.from(input.replace(/0x|\s/g, ''), 'hex'));
  }
  if (program === 'rev') return input.replace(/[^\n]+/g, (line) => [...line].reverse().join(''));
  if (program === 'tr') return translate(input, args);
  if (program !== 'gunzip' && program !== 'zcat' && !(program === 'gzip' && decodes)) return undefined;
  try {
    return textOf(gunzipSync(Buffer.from(input, 'latin1'), { maxOutputLength: LIMITS.valueLength }));
  } catch {
    return undefined;
  }
}
