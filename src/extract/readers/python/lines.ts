import type { Source } from './syntax.ts';

/** One statement or header, with its line breaks and comments shown as spaces and its brackets closed. */
export interface LogicalLine extends Source {
  readonly indent: number;
}

/** No expression goes on with one of these, so a bracket that is still open there was never closed. */
const STATEMENT_START = /[ \t]*(?:def|class|import|return|try|while|with|except|elif|from [\w.]{1,99} import)\b/y;
const FORMAT_PREFIX = /(?<!\w)(?:r?[ft]|[ft]r)$/i;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

/** A bracket, a string, a field of an f-string, or that field's format specification. */
interface Opening {
  readonly closer: string;
  readonly kind: 'bracket' | 'string' | 'formatted' | 'field' | 'specification';
}

/** Follows one character of code, or a triple quote, and returns how many it took. */
function stepInCode(text: string, at: number, open: Opening[]): number {
  const character = text.charAt(at);
  const closer = CLOSERS[character];
  if (closer) open.push({ closer, kind: 'bracket' });
  else if (character === open.at(-1)?.closer) open.pop();
  else if (character === ':' && open.at(-1)?.kind === 'field')
    open.splice(-1, 1, { closer: '}', kind: 'specification' });
  else if (character === '"' || character === "'") {
    const quote = text.startsWith(character.repeat(3), at) ? character.repeat(3) : character;
    open.push({
      closer: quote,
      kind: FORMAT_PREFIX.test(text.slice(Math.max(0, at - 3), at)) ? 'formatted' : 'string',
    });
    return quote.length;
  }
  return 1;
}

function stepInString(text: string, at: number, open: Opening[]): number {
  const { closer, kind } = open.at(-1) as Opening;
  if (text.startsWith(closer, at)) {
    open.pop();
    return closer.length;
  }
  if (text[at] === '\\') return text[at + 1] === '{' ? 1 : 2;
  if (text[at] !== '{' || kind === 'string') return 1;
  if (kind === 'formatted' && text[at + 1] === '{') return 2;
  open.push({ closer: '}', kind: 'field' });
  return 1;
}

function endsLine(text: string, at: number, open: readonly Opening[]): boolean {
  const inner = open.at(-1);
  if (!inner) return true;
  if (inner.kind === 'string' || inner.kind === 'formatted') return inner.closer.length === 1;
  STATEMENT_START.lastIndex = at + 1;
  return STATEMENT_START.test(text);
}

/** Where the logical line that starts here ends, and how the grammar is to see it. */
function readLine(text: string, start: number): { end: number; shown: string } {
  const open: Opening[] = [];
  let shown = '';
  let kept = start;
  let at = start;
  while (at < text.length && !(text[at] === '\n' && endsLine(text, at, open))) {
    const kind = open.at(-1)?.kind ?? 'bracket';
    if (kind !== 'bracket' && kind !== 'field') at += stepInString(text, at, open);
    else if (text[at] === '#' || text.startsWith('\\\n', at)) {
      const lineEnd = text.indexOf('\n', at);
      const end = text[at] === '\\' ? at + 2 : lineEnd < 0 ? text.length : lineEnd;
      shown += text.slice(kept, at) + ' '.repeat(end - at);
      kept = at = end;
    } else at += stepInCode(text, at, open);
  }
  const closers = open.reduceRight((all, { closer }) => all + closer, '');
  return { end: at, shown: (shown + text.slice(kept, at)).replaceAll('\n', ' ') + closers };
}

/** The lines that hold code. */
export function logicalLines(source: Source): LogicalLine[] {
  const lines: LogicalLine[] = [];
  let { line } = source;
  for (let start = 0; start < source.shown.length; ) {
    const { end, shown } = readLine(source.shown, start);
    const written = source.written.slice(start, end);
    const indent = shown.search(/\S/);
    if (indent >= 0) {
      const width = (shown.slice(0, indent).split('\f').at(-1) as string).replaceAll('\t', '        ').length;
      lines.push({ written, shown, line, indent: width });
    }
    line += source.written.slice(start, end + 1).split('\n').length - 1;
    start = end + 1;
  }
  return lines;
}
