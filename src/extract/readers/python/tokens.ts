import { HOLE } from '../../facts.ts';

export type TokenKind = 'name' | 'number' | 'string' | 'operator' | 'newline' | 'end';

const OPERATOR = /\*\*=?|\/\/=?|<<=?|>>=?|\.\.\.|->|[-+*/%&|^@<>=!:]=|./sy;
const NUMBER = /0[xob][\da-f_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[-+]?\d+)?j?/iy;
const STRING_PREFIX = /^(?:[rubft]|[bft]r|r[bft])$/i;
/** No expression goes on with one of these, so a bracket that is still open there was never closed. */
const STATEMENT_START = /(?:def|class|import|return|try|while|with|except|elif)\b/y;
const HOLE_CODE = HOLE.charCodeAt(0);

function isNamePart(code: number): boolean {
  return (code >= 97 && code <= 122) || code === 95 || (code >= 65 && code <= 90) || isDigit(code) || code > 160;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** Reads Python one token at a time. A string's token is its opening quote: the parser reads on from there. */
export class Tokens {
  kind: TokenKind = 'newline';
  /** For a string, its prefix and its quote. */
  text = '';
  line = 0;
  /** The indentation of the line on which the current statement starts. */
  indent = 0;
  /** How many brackets are open. */
  brackets = 0;
  /** Just after the current token. */
  at = 0;

  constructor(readonly source: string) {
    this.skipBlankLines();
    this.next();
  }

  next(): void {
    const { source } = this;
    for (;;) {
      const code = source.charCodeAt(this.at);
      if (code === 32 || code === 9 || code === 12 || code === 160) this.at++;
      else if (code === 35) this.skipComment();
      else if (code === 92 && source.charCodeAt(this.at + 1) === 10) {
        this.at += 2;
        this.line++;
      } else if (code === 10 || code === 13) {
        const { indent } = this;
        this.skipBlankLines();
        STATEMENT_START.lastIndex = this.at;
        if (this.brackets === 0 || STATEMENT_START.test(source)) {
          this.brackets = 0;
          this.set('newline', '\n');
          return;
        }
        this.indent = indent;
      } else {
        this.read(code);
        return;
      }
    }
  }

  private set(kind: TokenKind, text: string): void {
    this.kind = kind;
    this.text = text;
  }

  private read(code: number): void {
    const { source, at: start } = this;
    if (start >= source.length) this.set('end', '');
    else if (isDigit(code) || (code === 46 && isDigit(source.charCodeAt(start + 1)))) this.match('number', NUMBER);
    else if (isNamePart(code)) this.readName();
    else if (code === 34 || code === 39) this.readQuote('');
    else if (code === 40 || code === 91 || code === 123) this.readMark(1);
    else if (code === 41 || code === 93 || code === 125) this.readMark(-1);
    else if (code === 44) this.readMark(0);
    else this.match('operator', OPERATOR);
  }

  private readMark(opens: number): void {
    this.brackets = Math.max(0, this.brackets + opens);
    this.set('operator', this.source.charAt(this.at++));
  }

  private readName(): void {
    const { source, at: start } = this;
    let end = start;
    let isAscii = true;
    for (let code = source.charCodeAt(end); isNamePart(code); code = source.charCodeAt(++end)) {
      if (code > 127 && code !== HOLE_CODE) isAscii = false;
    }
    this.at = end;
    const name = source.slice(start, end);
    const after = source.charCodeAt(end);
    if ((after === 34 || after === 39) && STRING_PREFIX.test(name)) this.readQuote(name.toLowerCase());
    // Python takes fullwidth and mathematical letters for the plain ones.
    else this.set('name', isAscii ? name : name.normalize('NFKC'));
  }

  private readQuote(prefix: string): void {
    const mark = this.source.charAt(this.at);
    const quote = this.source.startsWith(mark.repeat(3), this.at) ? mark.repeat(3) : mark;
    this.at += quote.length;
    this.set('string', prefix + quote);
  }

  private match(kind: TokenKind, pattern: RegExp): void {
    const start = this.at;
    pattern.lastIndex = start;
    pattern.test(this.source);
    this.at = pattern.lastIndex;
    this.set(kind, this.source.slice(start, this.at));
  }

  private skipComment(): void {
    const { source } = this;
    let code = source.charCodeAt(this.at);
    while (code !== 10 && code !== 13 && this.at < source.length) code = source.charCodeAt(++this.at);
  }

  private skipBlankLines(): void {
    this.indent = 0;
    for (;;) {
      const code = this.source.charCodeAt(this.at);
      if (code === 35) {
        this.skipComment();
        continue;
      }
      if (code === 32) this.indent++;
      else if (code === 9) this.indent += 8 - (this.indent % 8);
      else if (code === 10 || code === 13 || code === 12) this.indent = 0;
      else return;
      if (code === 10) this.line++;
      this.at++;
    }
  }
}
