import { shortId } from '../core/hash.ts';
import type { Location } from '../core/label.ts';
import { lineStarts } from './lines.ts';
import { maskKeyLine, maskSecrets } from './secrets.ts';
import type { SkillFile } from './types.ts';

const WIDTH = 160;
/** Masked on each side of what is shown, so that a cut never parts a secret from the name that marks it. */
const MARGIN = 512;
const LEAD = 40;
const KEY_LENGTH = 8192;

const startsOf = new WeakMap<SkillFile, number[]>();

function shorten(text: string, focus: string, cutBefore: boolean, cutAfter: boolean): string {
  const at = text.indexOf(focus);
  const start = at + focus.length > WIDTH || cutBefore ? Math.max(0, at - LEAD) : 0;
  const shown = text.slice(start, start + WIDTH).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return `${start > 0 || cutBefore ? '…' : ''}${shown}${start + WIDTH < text.length || cutAfter ? '…' : ''}`;
}

/** A line of the file, shortened, with secrets masked. Of a long line it shows the part around `focus`. */
export function excerptAt(file: SkillFile, line: number, focus: string = ''): string {
  const { text } = file;
  const starts = startsOf.get(file) ?? lineStarts(text);
  startsOf.set(file, starts);
  const start = starts[line - 1];
  if (start === undefined) return '';

  const whole = text.slice(start, starts[line]).trim();
  const sought = focus.slice(0, LEAD);
  const at = Math.max(0, whole.indexOf(sought));
  const from = Math.max(0, at - MARGIN);
  const to = at + WIDTH + MARGIN;
  const part = maskKeyLine(whole.slice(from, to), text.slice(Math.max(0, start - KEY_LENGTH), start));
  return shorten(maskSecrets(part).replace(/[ \t]{2,}/g, ' '), sought, from > 0, to < whole.length);
}

const hashesOf = new WeakMap<SkillFile, Map<number, string>>();

/** The excerpt of a line, and the hash of the whole where that is cut short. */
export function quoteAt(file: SkillFile, line: number, focus?: string): Pick<Location, 'excerpt' | 'lineHash'> {
  const excerpt = excerptAt(file, line, focus);
  if (!excerpt.startsWith('…') && !excerpt.endsWith('…')) return { excerpt };
  const starts = startsOf.get(file) ?? [];
  const hashes = hashesOf.get(file) ?? new Map<number, string>();
  const lineHash = hashes.get(line) ?? shortId(file.text.slice(starts[line - 1], starts[line]).trim());
  hashesOf.set(file, hashes.set(line, lineHash));
  return { excerpt, lineHash };
}
