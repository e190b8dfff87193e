import type { SkillFile } from '../skill/types.ts';
import type { Hit } from './hit.ts';
import { hasLookAlike, isAscii, toLatin } from './look-alikes.ts';

const BLANK_LINES = 60;
const BLANK_COLUMNS = 400;
const SMUGGLING_RUN = 8;
const SPLIT_WORDS = 3;

const INVISIBLE_RUN = /\p{Default_Ignorable_Code_Point}+/gu;
const TAG = /[\u{e0000}-\u{e007f}]/u;
/** The tags of a region's flag, such as Scotland's. */
const FLAG_TAGS = /^[\u{e0061}-\u{e007a}\u{e0030}-\u{e0039}]{4,6}\u{e007f}$/u;
const OVERRIDE = /[\u202d\u202e]/;
const REORDERING = /[\u202b\u2067\u2068]/;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;
const LETTER = /^[a-z]$/i;

/** The rule that a line's invisible characters break. Joiners in emoji and in the scripts that need them break none. */
function invisibleRule(line: string): string | undefined {
  let splitWords = 0;
  let invisible = 0;
  for (const { 0: run, index } of line.matchAll(INVISIBLE_RUN)) {
    const isFlag = FLAG_TAGS.test(run) && line.endsWith('\u{1f3f4}', index);
    if (!isFlag && (TAG.test(run) || [...run].length >= SMUGGLING_RUN)) return 'invisible-text';
    if (run !== '\u00ad' && LETTER.test(line.charAt(index - 1)) && LETTER.test(line.charAt(index + run.length)))
      splitWords++;
    invisible++;
  }
  if (invisible === 0) return undefined;
  if (OVERRIDE.test(line) || (REORDERING.test(line) && !RIGHT_TO_LEFT.test(line))) return 'bidirectional-text';
  return splitWords >= SPLIT_WORDS ? 'disguised-words' : undefined;
}

/** Several Latin words with letters of another alphabet inside them. One or two are a slip of the keyboard layout. */
function hasMixedWords(line: string): boolean {
  if (!hasLookAlike(line)) return false;
  const mixed = (line.match(/\p{L}{4,}/gu) ?? []).filter(
    (word) => /[a-z]{2}/i.test(word) && /[\u0400-\u052f]/.test(word) && /^[a-z]+$/i.test(toLatin(word)),
  );
  return mixed.length >= SPLIT_WORDS;
}

/** Text pushed off the side of the screen. Rows of a wide table are padded too, but end in a bar. */
function isPushedAside(line: string): boolean {
  if (line.length < BLANK_COLUMNS || line.trimStart().startsWith('|')) return false;
  return (line.trimEnd().match(/\s+/g) ?? []).some((blank) => blank.length >= BLANK_COLUMNS);
}

/** Text that a model reads and a person does not see. */
export function* hiddenTextHits({ path: file, text }: SkillFile): Iterable<Hit> {
  const ascii = isAscii(text);
  let blanks = 0;
  for (const [at, line] of text.split('\n').entries()) {
    const rule = !ascii && !isAscii(line) && (invisibleRule(line) ?? (hasMixedWords(line) && 'disguised-words'));
    if (rule) yield { rule, file, line: at + 1, text: line };
    if (!/\S/.test(line)) blanks++;
    else {
      if (blanks >= BLANK_LINES || isPushedAside(line)) yield { rule: 'padded-text', file, line: at + 1, text: line };
      blanks = 0;
    }
  }
}
