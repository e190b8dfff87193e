import { printable } from '../core/text.ts';
import { clip, headOf, paint, type Screen, type Style, widthOf } from './terminal.ts';

export type Span = string | readonly [style: Style, text: string];

function open(span: Span): { style: Style | undefined; text: string } {
  return typeof span === 'string'
    ? { style: undefined, text: printable(span) }
    : { style: span[0], text: printable(span[1]) };
}

/** Lines for a terminal. All text passes through `printable` here, so nothing from a skill can act on the screen. */
export class Sheet {
  readonly lines: string[] = [];
  readonly screen: Screen;

  constructor(screen: Screen) {
    this.screen = screen;
  }

  /** One empty line between blocks. */
  gap(): void {
    if (this.lines.at(-1)) this.lines.push('');
  }

  /** One line, cut at the edge. */
  row(indent: number, ...spans: Span[]): void {
    let room = this.screen.width - indent;
    let line = ' '.repeat(indent);
    const parts = spans.map(open).filter(({ text }) => text);
    for (const [at, { style, text }] of parts.entries()) {
      const fits = widthOf(text) + (at < parts.length - 1 ? 1 : 0) <= room;
      line += paint(fits ? text : clip(`${text} `, room), style, this.screen);
      if (!fits) break;
      room -= widthOf(text);
    }
    this.lines.push(line.trimEnd());
  }

  /** Wrapped at spaces. A pair gives the indent of the first line and of the rest. */
  text(indent: number | readonly [number, number], ...spans: Span[]): void {
    const [first, rest] = typeof indent === 'number' ? [indent, indent] : indent;
    const { width } = this.screen;
    let line = ' '.repeat(first);
    let used = first;
    let run = '';
    const endRun = (style: Style | undefined): void => {
      line += paint(run, style, this.screen);
      run = '';
    };
    const endLine = (style: Style | undefined): void => {
      run = run.trimEnd();
      endRun(style);
      this.lines.push(line.trimEnd());
      line = ' '.repeat(rest);
      used = rest;
    };
    for (const { style, text } of spans.map(open)) {
      for (let word of text.match(/ +|[^ ]+/g) ?? []) {
        if (word.startsWith(' ')) word = word.slice(0, Math.max(0, width - used));
        else if (used + widthOf(word) > width && rest + widthOf(word) <= width) endLine(style);
        for (let head = headOf(word, width - used); head !== word; head = headOf(word, width - used)) {
          run += head;
          word = word.slice(head.length);
          endLine(style);
        }
        run += word;
        used += widthOf(word);
      }
      endRun(style);
    }
    this.lines.push(line.trimEnd());
  }

  /** A shell command, continued with `\` between its parts, which are never cut: it must survive a paste. */
  command(indent: number, parts: readonly string[]): void {
    let line = '';
    let margin = indent;
    const put = (text: string): void => {
      this.lines.push(' '.repeat(margin) + paint(text, 'command', this.screen));
    };
    for (const [at, part] of parts.map(printable).entries()) {
      const continuation = at < parts.length - 1 ? 2 : 0;
      if (line && margin + widthOf(`${line} ${part}`) + continuation > this.screen.width) {
        put(`${line} \\`);
        line = '';
        margin = indent + 2;
      }
      line = line ? `${line} ${part}` : part;
    }
    put(line);
  }

  toString(): string {
    return this.lines.map((line) => `${line}\n`).join('');
  }
}
