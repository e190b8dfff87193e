import { LimitReached, MAX_NESTING } from '../code/tree.ts';

const SPACE = /(?:[ \t\u00a0\r]|`\n|<#[\s\S]*?(?:#>|$)|#[^\n]*)+/y;

/** PowerShell has no tokens of its own: what a character means depends on what is being parsed. */
export class Scanner {
  at = 0;
  private countedTo = 0;
  private counted = 0;
  private nesting = 0;

  constructor(readonly source: string) {}

  get line(): number {
    for (; this.countedTo < this.at; this.countedTo++)
      if (this.source.charCodeAt(this.countedTo) === 10) this.counted++;
    return this.counted;
  }

  /** The next character, or nothing at the end. */
  peek(): string {
    return this.source.charAt(this.at);
  }

  /** Moves past one character, but never past the end, where no pattern would match again. */
  next(): string {
    const character = this.peek();
    this.at += character.length;
    return character;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.source);
  }

  /** Moves past a sticky pattern, and returns what it matched. */
  take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    const text = this.source.slice(this.at, pattern.lastIndex);
    this.at = pattern.lastIndex;
    return text;
  }

  accept(text: string): boolean {
    if (!this.source.startsWith(text, this.at)) return false;
    this.at += text.length;
    return true;
  }

  skipSpace(): void {
    this.take(SPACE);
  }

  skipLines(): void {
    do this.skipSpace();
    while (this.accept('\n'));
  }

  nested<T>(parse: () => T): T {
    if (++this.nesting > MAX_NESTING) throw new LimitReached('code is nested too deeply');
    const result = parse();
    this.nesting--;
    return result;
  }
}
