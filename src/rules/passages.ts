import { hasLookAlike, toLatin, visibleForm } from './look-alikes.ts';

/** A paragraph, list item or row as an agent reads it: wrapped lines joined, emphasis and disguises removed. */
export interface Passage {
  readonly text: string;
  readonly line: number;
  /** Where each later line starts in the text. */
  readonly wraps: readonly number[];
}

export interface Sentence {
  readonly text: string;
  readonly line: number;
  /** Starts inside a quotation that an earlier sentence opened. */
  readonly quoted: boolean;
}

const BLOCK_START = /^(?:[-+*|#]|\d{1,3}[.)] |```|~~~|[\w-]{1,40}:(?: |$)|["{}[\]])/;
const BLOCK_END = /^(?:[|#]|```|~~~|---)/;

function plain(text: string): string {
  const visible = /[^\0-\x7f]/.test(text)
    ? visibleForm(text)
        .replace(/[“”„«»「」]/g, '"')
        .replace(/[‘’]/g, "'")
    : text;
  const latin = hasLookAlike(visible)
    ? visible.replace(/\p{L}+/gu, (word: string): string => (/[a-z]/i.test(word) ? toLatin(word) : word))
    : visible;
  return latin.replaceAll('**', '').replace(/[ \t]{2,}|\t/g, ' ');
}

export function* passagesOf(text: string, firstLine: number = 1): Iterable<Passage> {
  let open: { text: string; line: number; wraps: number[] } | undefined;
  for (const [at, raw] of plain(text).split('\n').entries()) {
    const line = raw.replace(/^[ >]+/, '').trimEnd();
    if (open && line !== '' && !BLOCK_START.test(line)) {
      open.wraps.push(open.text.length + 1);
      open.text += ` ${line}`;
      continue;
    }
    if (open) yield open;
    // The quotes around a description are YAML's, not a quotation.
    open = line === '' ? undefined : { text: line.replace(/^description: "/, ''), line: firstLine + at, wraps: [] };
    if (open && BLOCK_END.test(line)) {
      yield open;
      open = undefined;
    }
  }
  if (open) yield open;
}

/** Whether the text leaves a quotation or a code span open. */
export function opensQuote(text: string): boolean {
  return (text.match(/"/g)?.length ?? 0) % 2 === 1 || (text.match(/`/g)?.length ?? 0) % 2 === 1;
}

export function* sentencesOf({ text, line, wraps }: Passage): Iterable<Sentence> {
  let offset = 0;
  let wrapped = 0;
  let quoted = false;
  for (const sentence of text.split(/(?<=[^\d.][.!?] |。)(?<!\be\.g\. |\bi\.e\. )/)) {
    while ((wraps[wrapped] ?? Number.POSITIVE_INFINITY) <= offset) wrapped++;
    yield { text: sentence, line: line + wrapped, quoted };
    quoted = quoted !== opensQuote(sentence);
    offset += sentence.length;
  }
}
