import type { TextEdit } from '../effects.ts';

function applyHunks(text: string, patch: readonly string[]): string {
  const lines = text.replace(/\n$/, '').split('\n');
  const find = (wanted: readonly string[], from: number): number =>
    lines.findIndex((_, at) => at >= from && wanted.every((line, step) => lines[at + step]?.trim() === line.trim()));
  let cursor = 0;
  for (const hunk of `@@\n${patch.join('\n')}`.split(/\n(?=@@)/)) {
    const [heading = '', ...body] = hunk.replace(/\n+$/, '').split('\n');
    if (heading.slice(2).trim()) cursor = Math.max(cursor, find([heading.slice(2)], cursor) + 1);
    const without = (mark: string): string[] => body.filter((line) => line[0] !== mark).map((line) => line.slice(1));
    const [old, fresh] = [without('+'), without('-')];
    const at = old.length === 0 ? -1 : find(old, cursor);
    if (at < 0) lines.push(...fresh);
    else {
      lines.splice(at, old.length, ...fresh);
      cursor = at + fresh.length;
    }
  }
  return `${lines.join('\n')}\n`;
}

/** The text after an edit. Agents match loosely, so new text that finds no place here is still kept, at the end. */
export function applyEdit(original: string, edit: TextEdit): string {
  const text = original.replaceAll('\r\n', '\n');
  if (edit.kind === 'hunks') return applyHunks(text, edit.lines);
  if (edit.kind === 'insert') return text.split('\n').toSpliced(edit.afterLine, 0, edit.text).join('\n');
  const old = edit.old.replaceAll('\r\n', '\n');
  if (old === '' || !text.includes(old)) return text === '' ? edit.text : `${text}\n${edit.text}`;
  const fresh = (): string => edit.text;
  if (edit.times === 'all') return text.replaceAll(old, fresh);
  return (edit.times === 'once' ? [text] : text.split('\n')).map((part) => part.replace(old, fresh)).join('\n');
}
