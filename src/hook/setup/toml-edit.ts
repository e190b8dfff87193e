import { parse, stringify } from 'smol-toml';
import { type Addition, isOurEntry } from './wirings.ts';

const HOOK_TABLE = /(?:\r?\n)?^\[\[hooks\]\][ \t]*\r?\n(?:[ \t]*\w+ *=.*(?:\r?\n|$))+/gm;

/** Adds `[[hooks]]` tables at the end, where they can disturb nothing. */
export function addToToml(text: string, additions: readonly Addition[]): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  // An inline list cannot be continued by tables, and an empty one says nothing.
  const kept = text.replace(/^hooks *= *\[ *\][ \t]*(?:\r?\n|$)/m, '');
  if (/^hooks *= *\[/m.test(kept)) throw new Error('its hooks are an inline list, not [[hooks]] tables');
  const tables = additions.map(({ value }) => `\n${stringify({ hooks: [value] }).trim()}\n`).join('');
  return (kept === '' || kept.endsWith('\n') ? kept : kept + newline) + tables.replaceAll('\n', newline);
}

export function removeFromToml(text: string): string {
  return text.replace(HOOK_TABLE, (table) => (isOurEntry(parse(table.replace('[[hooks]]', ''))) ? '' : table));
}
