import type RE2 from 're2';
import { re2 } from '../../core/native.ts';
import { remembering } from '../../core/remember.ts';

const compiled = new Map<string, RE2>();

/** The pattern as a case-insensitive RE2, compiled on first use. */
export function patternFor(pattern: string): RE2 {
  let expression = compiled.get(pattern);
  if (!expression) {
    expression = new (re2())(pattern, 'iu');
    compiled.set(pattern, expression);
  }
  return expression;
}

const testers = new Map<string, (text: string) => boolean>();

/** Whether the pattern matches. A call into RE2 costs far more than looking up its earlier answer. */
export function isMatch(pattern: string, text: string): boolean {
  let test = testers.get(pattern);
  if (!test) {
    const expression = patternFor(pattern);
    test = remembering((given) => expression.test(given));
    testers.set(pattern, test);
  }
  return test(text);
}

export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
