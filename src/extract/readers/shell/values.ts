import { LIMITS } from '../../../skill/limits.ts';
import { lineIndexAt } from '../../../skill/lines.ts';
import { atLine, derived, HOLE, literal, type Site, type Value } from '../../facts.ts';
import type { Shell } from './types.ts';

export const EMPTY = literal('');

export function join(parts: readonly Value[], separator: string = ''): Value {
  if (parts.length <= 1) return parts[0] ?? EMPTY;
  let text = '';
  for (let at = 0; at < parts.length; at++) {
    const next = (parts[at] as Value).text;
    if (text.length + next.length > LIMITS.valueLength) {
      return derived((text + separator + next).slice(0, LIMITS.valueLength) + HOLE, parts);
    }
    if (at > 0) text += separator;
    if (next !== HOLE || separator !== '' || !text.endsWith(HOLE)) text += next;
  }
  return derived(text, parts);
}

export function withText(value: Value, text: string): Value {
  return text === value.text ? value : { text, caller: value.caller, from: value.from };
}

export function list(items: readonly Value[]): Value {
  const { text, caller, from } = join(items, ' ');
  return { text, caller, from, items };
}

/** What the script has put in a file so far. */
export function writtenTo({ written }: Shell, path: string): Value | undefined {
  const pieces = written.get(path);
  if (!pieces) return undefined;
  const content = join(pieces);
  written.set(path, [content]);
  return content;
}

export function isKnown(value: Value): boolean {
  return !value.text.includes(HOLE);
}

export function siteAt({ source }: Shell, position: number): Site {
  const index = lineIndexAt(source.lineStarts, position);
  return index === 0 ? source.site : atLine(source.site, source.site.line + index);
}

/** Whether the value is what `find` printed, so that its text stands for each of its lines. */
export function isListing({ from }: Value): boolean {
  return from.length === 1 && from[0]?.kind === 'command' && from[0].program === 'find';
}
