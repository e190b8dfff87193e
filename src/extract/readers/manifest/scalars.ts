import { lineIndexAt, lineStarts } from '../../../skill/lines.ts';
import { isRecord } from '../../../skill/yaml.ts';

export interface Scalar {
  /** Dotted, without list indices. */
  readonly key: string;
  readonly value: string;
  /** 1-based. */
  readonly line: number;
  /** The record that holds it. */
  readonly parent: Readonly<Record<string, unknown>>;
}

const MAX_DEPTH = 64;
/** How far ahead a key or a value is looked for, so that one which is spelled otherwise costs little. */
const WINDOW = 16_384;

/**
 * The scalars of a parsed document, each with its line. Parsers keep a document's order, so each is found by searching
 * on from the one before, whether the text is YAML, JSON, JSON5 or none of them quite.
 */
export function scalarsOf(data: unknown, text: string): Scalar[] {
  const starts = lineStarts(text);
  const scalars: Scalar[] = [];
  let cursor = 0;

  function advance(sought: string, followedBy?: RegExp): void {
    const ahead = text.slice(cursor, cursor + WINDOW);
    for (let at = ahead.indexOf(sought); at >= 0 && sought !== ''; at = ahead.indexOf(sought, at + 1)) {
      const end = at + sought.length;
      if (followedBy && !followedBy.test(ahead.slice(end, end + 8))) continue;
      cursor += end;
      return;
    }
  }

  function visit(value: unknown, key: string, parent: Scalar['parent'], depth: number): void {
    if (depth > MAX_DEPTH) throw new RangeError('Nested too deeply');
    if (Array.isArray(value)) for (const item of value) visit(item, key, parent, depth + 1);
    else if (isRecord(value)) {
      for (const [name, item] of Object.entries(value)) {
        advance(name, /^\\?["']?\s*:/);
        visit(item, key === '' ? name : `${key.slice(0, 256)}.${name}`, value, depth + 1);
      }
    } else if (value !== null && value !== undefined) {
      const written = String(value);
      const before = cursor;
      const start = typeof value === 'string' ? /[^\s"'\\]{1,24}/.exec(written) : null;
      if (start) advance(start[0]);
      scalars.push({ key, value: written, line: lineIndexAt(starts, cursor) + 1, parent });
      // A string takes at least as much room in the text as it has itself.
      if (start && cursor > before) cursor += written.trimEnd().length - start.index - start[0].length;
    }
  }

  visit(data, '', {}, 0);
  return scalars;
}
