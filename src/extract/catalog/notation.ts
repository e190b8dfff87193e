import type { Reach } from '../../core/vocabulary.ts';
import type { Pick, Selector } from './types.ts';

/** `a.{b,c}` is `a.b` and `a.c`. Braces may nest, and an alternative may be empty. */
export function expandBraces(text: string): string[] {
  const group = /\{([^{}]*)\}/.exec(text);
  if (!group) return [text];
  const before = text.slice(0, group.index);
  const after = text.slice(group.index + group[0].length);
  const choices = (group[1] ?? '').split(',');
  return [...new Set(choices.flatMap((choice) => expandBraces(before + choice.trim() + after)))];
}

/** PowerShell's parameters (`-OutFile`) ignore case; one-letter and `--long` flags do not. */
export function flagKey(flag: string): string {
  return flag.length > 2 && flag[0] === '-' && flag[1] !== '-' ? flag.toLowerCase() : flag;
}

function parsePick(word: string): Pick {
  if (word === 'receiver' || word === 'stdin' || word === 'all') return { by: word };
  if (word === 'last') return { by: 'position', start: -1 };
  if (word === 'init') return { by: 'position', start: 0, end: -1 };
  const position = /^(\d+)(\.\.)?$/.exec(word);
  if (position) {
    const start = Number(position[1]);
    return position[2] ? { by: 'position', start } : { by: 'position', start, end: start + 1 };
  }
  if (!/^@?-{0,2}[A-Za-z_][\w.-]*$/.test(word)) throw new Error(`"${word}" is not a position, a name or a flag`);
  return word.startsWith('@')
    ? { by: 'name', name: flagKey(word.slice(1)), attached: true }
    : { by: 'name', name: flagKey(word) };
}

/** Reads a selector such as `0 url`, `open --to` or `--bind =0.0.0.0`. */
export function parseSelector(text: string): Selector {
  const picks: Pick[] = [];
  let reach: Reach | undefined;
  let fallback: string | undefined;
  for (const word of text.trim().split(/\s+/)) {
    const lowered = word.toLowerCase();
    if (lowered === 'open' || lowered === 'fixed') reach = lowered;
    else if (word.startsWith('=')) fallback = word.slice(1);
    else picks.push(parsePick(word));
  }
  return { picks, ...(reach && { reach }), ...(fallback !== undefined && { fallback }) };
}
