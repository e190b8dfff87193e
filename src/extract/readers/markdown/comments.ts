/** A line that a renderer does not show: a link definition that is used as a comment. */
const DEFINITION = /^\[[^\]]{1,200}\]: *(?:#|<>)(?: |$)/;
const MARK = /`[^`]*`|<!--/g;

export interface LineParts {
  readonly shown: string;
  readonly hidden: string;
}

/** Follows HTML comments from line to line. */
export class Comments {
  /** A comment is open. */
  open = false;

  split(line: string): LineParts {
    if (!this.open && !line.includes('<!--')) {
      return line.startsWith('[') && DEFINITION.test(line) ? { shown: '', hidden: line } : { shown: line, hidden: '' };
    }
    let shown = '';
    let hidden = '';
    for (let at = 0; at < line.length; this.open = !this.open) {
      const end = this.open ? line.indexOf('-->', at) : this.nextOpening(line, at);
      const part = line.slice(at, end < 0 ? undefined : end);
      if (this.open) hidden += ` ${part}`;
      else shown += part;
      if (end < 0) break;
      at = end + (this.open ? '-->' : '<!--').length;
    }
    return { shown: shown.trim(), hidden: hidden.trim() };
  }

  /** What a renderer shows of the lines that come next, without moving past them. */
  shownOf(text: string): string {
    if (!this.open && !text.includes('<!--') && !text.includes(']:')) return text;
    const ahead = new Comments();
    ahead.open = this.open;
    return text
      .split('\n')
      .map((line) => ahead.split(line.trim()).shown)
      .join('\n')
      .trim();
  }

  /** An opening mark in inline code is only quoted. */
  private nextOpening(line: string, from: number): number {
    MARK.lastIndex = from;
    for (let match = MARK.exec(line); match; match = MARK.exec(line)) if (match[0] === '<!--') return match.index;
    return -1;
  }
}
