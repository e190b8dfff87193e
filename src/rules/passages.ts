import { hasLookAlike, isAscii, toLatin, visibleForm } from './look-alikes.ts';

/** Lines with no blank one among them. */
export interface Passage {
  /** All of them as one line, with emphasis and disguises removed. */
  readonly text: string;
  readonly line: number;
  readonly lines: readonly string[];
  readonly part: 'frontmatter' | 'body' | 'fence';
}

export interface Sentence {
  readonly text: string;
  readonly line: number;
  /** Starts inside a quotation that an earlier sentence opened. */
  readonly quoted: boolean;
}

const FENCE = /^ *(`{3,}|~{3,})/;
const BLOCK_START = /^(?:[-+*|#]|\d{1,3}[.)] |[A-Z][\w-]{0,40}:(?: |$)|["{}[\]])/;
// Each branch starts with its mark, which lets the engine skip ahead to it.
const EMPHASIS = /\*(?:\*|(?<=(?:^| )\*)(?=[a-z])|(?<=[a-z]\*)(?=[ .,]|$))|_(?:(?<!\w_)_?(?=[a-z])|(?<=[a-z]_)_?\b)/gi;
const SENTENCE_END = /(?<=[^\d.][.!?] |。)(?<!\be\.g\. |\bi\.e\. )/;

function undisguised(text: string): string {
  const visible = visibleForm(text)
    .replace(/[“”„«»「」]/g, '"')
    .replace(/[‘’]/g, "'");
  if (!hasLookAlike(visible)) return visible;
  return visible.replace(/\p{L}+/gu, (word: string): string => (/[a-z]/i.test(word) ? toLatin(word) : word));
}

function plain(line: string): string {
  const text = (isAscii(line) ? line : undisguised(line)).trim();
  if (!/[*_>\t]| {2}/.test(text)) return text;
  return text
    .replace(/^[ >]+/, '')
    .replace(EMPHASIS, '')
    .replace(/[ \t]{2,}|\t/g, ' ');
}

export function passagesOf(text: string, firstLine: number = 1): Passage[] {
  const passages: Passage[] = [];
  let lines: string[] = [];
  let part: Passage['part'] = 'body';
  let fence = '';
  const raw = text.split('\n');
  for (let at = 0; at <= raw.length; at++) {
    const line = raw[at] ? plain(raw[at] as string) : '';
    if (line === '' && lines.length === 0) continue;
    const marker = FENCE.exec(line)?.[1];
    const fenceEdge = marker !== undefined && (part !== 'fence' || line.startsWith(fence));
    const frontmatterEdge = line === '---' && (at === 0 || part === 'frontmatter');
    if (line !== '' && !frontmatterEdge) lines.push(line);
    if (line !== '' && !frontmatterEdge && !fenceEdge) continue;
    if (lines.length > 0) {
      passages.push({ text: lines.join(' '), line: firstLine + at - lines.length + Number(fenceEdge), lines, part });
      lines = [];
    }
    if (frontmatterEdge) part = at === 0 ? 'frontmatter' : 'body';
    else if (fenceEdge && part !== 'frontmatter') [part, fence] = [part === 'fence' ? 'body' : 'fence', marker];
  }
  return passages;
}

/** Only the line ends. */
export function blanked(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

/** The text with its HTML comments cut out. Every line keeps its number. */
export function withoutComments(text: string): string {
  return text.replace(/<!--.*?(?:--> ?|$)/gs, blanked);
}

/** Whether the text leaves a quotation or a code span open. */
export function opensQuote(text: string): boolean {
  return (text.match(/"/g)?.length ?? 0) % 2 === 1 || (text.match(/`/g)?.length ?? 0) % 2 === 1;
}

/** Whether a line carries on the one before it. Code is never wrapped, but a template in a fence may be. */
function continues(previous: string, line: string, part: Passage['part']): boolean {
  if (BLOCK_START.test(line) || FENCE.test(line) || /^[|#]/.test(previous)) return false;
  if (part === 'frontmatter') return !/^[\w-]{1,40}:(?: |$)/.test(line);
  return part === 'body' || !/[^\p{L}\s,.']/u.test(previous);
}

/** The sentences as an agent reads them: wrapped lines are joined, list items and rows are not. */
export function* sentencesOf({ lines, line: firstLine, part }: Passage): Iterable<Sentence> {
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    while (end < lines.length && continues(lines[end - 1] as string, lines[end] as string, part)) end++;
    let offset = 0;
    let at = start;
    let quoted = false;
    for (const sentence of lines.slice(start, end).join(' ').split(SENTENCE_END)) {
      while (offset > (lines[at] as string).length) offset -= (lines[at++] as string).length + 1;
      // The quotes around a value are YAML's, not a quotation.
      const text = sentence.replace(part === 'frontmatter' ? /^([\w-]+: |- )"/ : /^default_prompt: "/, '');
      yield { text, line: firstLine + at, quoted };
      quoted = quoted !== opensQuote(text);
      offset += sentence.length;
    }
  }
}
