import { eastAsianWidth } from 'get-east-asian-width';
import type { Level, Verdict } from '../core/vocabulary.ts';

/** What a stream can show. */
export interface Screen {
  readonly width: number;
  readonly colour: boolean;
}

export const PLAIN_SCREEN: Screen = { width: 80, colour: false };

const NARROWEST = 40;
const WIDEST = 120;

export function screenOf(stream: NodeJS.WriteStream): Screen {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : stream.isTTY === true && TERM !== 'dumb';
  const width = Math.max(NARROWEST, Math.min(WIDEST, stream.columns || PLAIN_SCREEN.width));
  return { width, colour: wanted && !NO_COLOR };
}

export type Style = Level | Verdict | 'strong' | 'faint' | 'place' | 'command';

const CODES: Record<Style, string> = {
  PASS: '1;32',
  INFO: '1;34',
  WARN: '1;33',
  DANGER: '1;31',
  BLOCK: '1;37;41',
  strong: '1',
  faint: '2',
  place: '36',
  command: '32',
};

export function paint(text: string, style: Style | undefined, screen: Screen): string {
  return style && screen.colour && text ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;
}

const ASCII = /^[ -~]*$/;
const MARK = /\p{M}/u;
const EMOJI_SELECTOR = '\ufe0f';

function cellsOf(character: string): number {
  // The selector widens the symbol before it to two cells.
  if (character === EMOJI_SELECTOR) return 1;
  return MARK.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
}

/** The cells that printable text takes. Graphemes are not segmented: that would load ICU at start-up. */
export function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  let cells = 0;
  for (const character of text) cells += cellsOf(character);
  return cells;
}

/** The longest start of the text that fits. */
export function headOf(text: string, width: number): string {
  let cells = 0;
  let end = 0;
  for (const character of text) {
    cells += cellsOf(character);
    if (cells > width) break;
    end += character.length;
  }
  return text.slice(0, end);
}

export function clip(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${headOf(text, width - 1)}…`;
}

/** Keeps the end, which is the part of a path that tells most. */
export function clipStart(text: string, width: number): string {
  const reverse = (value: string): string => [...value].reverse().join('');
  return widthOf(text) <= width ? text : reverse(clip(reverse(text), width));
}
