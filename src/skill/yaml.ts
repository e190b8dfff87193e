import yaml from 'js-yaml';
import JSON5 from 'json5';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Plain YAML only: no dates, merge keys or custom types, and no anchors, which can make a small text a huge value. */
export function parseYaml(text: string): unknown {
  return yaml.safeLoad(text, {
    schema: yaml.CORE_SCHEMA,
    listener(event: string, state: object): void {
      if (event === 'close' && 'anchor' in state && state.anchor !== null) throw new Error('YAML anchor');
    },
  });
}

/** The result of the first parser that accepts the text. */
export function parseWith(text: string, ...parsers: ((text: string) => unknown)[]): unknown {
  for (const parse of parsers) {
    try {
      return parse(text);
    } catch {
      // The next parser may be more tolerant.
    }
  }
  return undefined;
}

interface Line {
  readonly indent: number;
  readonly text: string;
}

const MAX_DEPTH = 24;
const KEY = /^(?:"([^"]*)"|'([^']*)'|([^\s:"'{[][^:]*)):(?:\s+|$)/;
const isItem = (line: Line): boolean => line.text === '-' || line.text.startsWith('- ');

/** Reads what is meant as YAML but is not, by its indentation. A fault costs one value, not the rest. */
export function parseLeniently(source: string): Record<string, unknown> {
  const anchors = new Map<string, string>();

  function scalar(head: string, rest: readonly Line[]): unknown {
    const body = rest.map((line) => line.text);
    if (/^[|>][+\-\d]*$/.test(head)) return body.join(head.startsWith('|') ? '\n' : ' ');
    const text = [head, ...body].join(' ').trim();
    if (text.startsWith('*')) return anchors.get(text.slice(1)) ?? text;
    if (/^[{["']/.test(text)) return parseWith([head, ...body].join('\n'), JSON5.parse, parseYaml) ?? text;
    return text === 'true' || text === 'false' ? text === 'true' : text;
  }

  function value(written: string, rest: readonly Line[], depth: number): unknown {
    const anchor = /^&(\S+)\s*/.exec(written);
    const head = written.slice(anchor?.[0].length);
    const first = rest[0];
    const nested = head === '' && first && depth < MAX_DEPTH && (isItem(first) || KEY.test(first.text));
    const result = nested ? block(rest, depth + 1) : scalar(head, rest);
    if (anchor?.[1] && typeof result === 'string') anchors.set(anchor[1], result.slice(0, 4096));
    return result;
  }

  function block(lines: readonly Line[], depth: number): unknown[] | Record<string, unknown> {
    const list = depth > 0 && lines[0] !== undefined && isItem(lines[0]);
    const groups: [Line, ...Line[]][] = [];
    for (const line of lines) {
      const open = groups.at(-1);
      const starts = list ? isItem(line) : !isItem(line) && KEY.test(line.text);
      if (starts && (!open || line.indent <= open[0].indent)) groups.push([line]);
      else open?.push(line);
    }
    if (list) {
      return groups.map(([item, ...rest]) => {
        const text = item.text.slice(1).trimStart();
        const first = { indent: item.indent + item.text.length - text.length, text };
        return KEY.test(text) ? value('', [first, ...rest], depth) : value(text, rest, depth);
      });
    }
    const entries = new Map<string, unknown>();
    for (const [line, ...rest] of groups) {
      const match = KEY.exec(line.text) as RegExpExecArray;
      let key = (match[1] ?? match[2] ?? match[3] ?? '').trim();
      // Parsers differ on which of two equal keys wins, so both are kept.
      if (entries.has(key)) key = `${key}.${entries.size}`;
      entries.set(key, value(line.text.slice(match[0].length), rest, depth));
    }
    return Object.fromEntries(entries);
  }

  const lines = source
    .split('\n')
    .map((line) => ({ indent: line.length - line.trimStart().length, text: line.trim() }))
    .filter(({ text }) => text !== '' && !text.startsWith('#'));
  return block(lines, 0) as Record<string, unknown>;
}
