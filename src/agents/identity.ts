import { closeSync, openSync, readSync } from 'node:fs';
import type { Found } from './agent.ts';

const head = Buffer.allocUnsafe(8192);

/** The text between the frontmatter's fences, or nothing. */
export function frontmatterText(entry: string): string {
  try {
    const file = openSync(entry, 'r');
    try {
      const text = head.toString('utf8', 0, readSync(file, head)).replaceAll('\r\n', '\n');
      const start = /^\uFEFF?---\n/.exec(text)?.[0].length;
      const end = text.indexOf('\n---\n');
      return start && end > start ? text.slice(start, end + 1) : '';
    } finally {
      closeSync(file);
    }
  } catch {
    return '';
  }
}

/**
 * The frontmatter's name, only where every parser would read the same one and the skill is sure to load. A name drops
 * skills from a set, so a doubtful one counts as none. This also spares each run a YAML parser.
 */
export function certainName({ entry }: Pick<Found, 'entry'>): string | undefined {
  const text = frontmatterText(entry);
  const match = /^name: +(["']?)([a-z][\w.-]*)\1 *\n(?=\S|$)/im.exec(text);
  if (!match || !entry.endsWith('SKILL.md') || !/^description: +["']?[^\s"'#]/m.test(text)) return undefined;
  const followsWholeLines = text
    .slice(0, match.index)
    .split('\n')
    .every((line: string): boolean => /^(?:[\w-]+: +(?:\w.*|"[^"\\]*"|'[^']*'))?$/.test(line));
  return followsWholeLines && text.match(/^[ \t"']*name\b/gim)?.length === 1 ? match[2] : undefined;
}

/** Drops each skill whose name a stronger root has taken. Within one root the winner is unknown, so all stay. */
export function unshadowed(found: readonly Found[], nameOf: (skill: Found) => string | undefined): readonly Found[] {
  if (found[0]?.root === found.at(-1)?.root) return found;
  const winners = new Map<string, Found>();
  return found.filter((skill) => {
    const name = nameOf(skill);
    if (name === undefined) return true;
    const winner = winners.get(name);
    if (winner) return winner.root === skill.root || skill.root.conditional === true;
    if (!skill.root.conditional) winners.set(name, skill);
    return true;
  });
}

export function withoutNames(found: readonly Found[], names: readonly string[]): readonly Found[] {
  return names.length === 0 ? found : found.filter((skill) => !names.includes(certainName(skill) ?? ''));
}
