import { type Node, textNode } from '../code/tree.ts';
import type { Tokens } from './tokens.ts';

const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U000([\da-fA-F]{5})|([0-7]{1,3})|(.))/gs;
const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
};

function unescaped(text: string): string {
  return text.replace(
    ESCAPE,
    (whole: string, byte?: string, short?: string, long?: string, octal?: string, simple?: string) => {
      if (simple !== undefined) return SIMPLE_ESCAPES[simple] ?? whole;
      return String.fromCodePoint(octal ? Number.parseInt(octal, 8) : Number.parseInt(byte ?? short ?? long ?? '', 16));
    },
  );
}

/**
 * Reads the string whose opening quote is the current token into `parts`, and moves past it. One that is not closed ends
 * with its line. `readField` parses the expression of an f-string's field.
 */
export function readString(tokens: Tokens, parts: Node[], readField: () => Node): void {
  const { source, text: opening } = tokens;
  const quote = opening.slice(opening.search(/['"]/));
  const quoteCode = quote.charCodeAt(0);
  const isRaw = opening.includes('r');
  const isFormatted = opening.includes('f') || opening.includes('t');
  let start = tokens.at;
  let at = start;
  let hasEscapes = false;
  /** Fields whose format specification is being read. */
  let specifications = 0;
  const flush = (end: number): void => {
    const text = source.slice(start, end);
    if (text && specifications === 0) parts.push(textNode(hasEscapes && !isRaw ? unescaped(text) : text));
  };
  for (; at < source.length; at++) {
    const code = source.charCodeAt(at);
    if (code === quoteCode && source.startsWith(quote, at)) break;
    if (code === 10) {
      if (quote.length === 1) break;
      tokens.line++;
    } else if (code === 92) {
      hasEscapes = true;
      const escaped = source.charCodeAt(at + 1);
      if (escaped === 10) tokens.line++;
      if (escaped !== 123 && escaped !== 125) at++;
    } else if (isFormatted && (code === 123 || code === 125)) {
      const isDoubled = specifications === 0 && source.charCodeAt(at + 1) === code;
      flush(isDoubled ? ++at : at);
      if (code === 125) specifications = Math.max(0, specifications - 1);
      else if (!isDoubled) {
        const { brackets } = tokens;
        Object.assign(tokens, { at: at + 1, brackets: brackets + 1 });
        tokens.next();
        parts.push(readField());
        // Whatever follows the expression is read again, as text up to the closing brace.
        at = tokens.kind === 'newline' ? tokens.at - 1 : Math.max(at, tokens.at - tokens.text.length - 1);
        tokens.brackets = brackets;
        specifications++;
      }
      start = at + 1;
    }
  }
  flush(at);
  tokens.at = source.charCodeAt(at) === quoteCode ? at + quote.length : at;
  tokens.next();
}
