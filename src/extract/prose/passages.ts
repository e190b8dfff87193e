import { authoredLength } from '../../skill/markup.ts';
import type { Skill } from '../../skill/types.ts';
import type { Context, Fact } from '../facts.ts';
import { wordsOf } from './words.ts';

/** A sentence, or a command as the documentation spells it, with its placeholders and comments. */
export interface Passage {
  readonly fact: Fact;
  readonly words: readonly string[];
  /** A SKILL.md of a few lines is all `summary`, like any skill's description. */
  readonly place: 'summary' | 'entry' | 'reference';
}

/** Continuation lines that are read as part of a command. */
const MOST_CONTINUED = 12;
/** In characters. */
const BRIEF = 620;

export function acts(context: Context): boolean {
  return context === 'script' || context === 'step' || context === 'auto';
}

/** Reading one of the skill's own documents is no capability, wherever the skill keeps it. */
function markBundled(text: string, paths: ReadonlySet<string>): string {
  return text.replace(/[\w./-]+/g, (name) => (paths.has(name.replace(/^\.\/|\.$/g, '')) ? `references/${name}` : name));
}

function commandText(lines: readonly string[], line: number): string {
  const above = lines[line - 2]?.trim() ?? '';
  const parts = above.startsWith('# ') ? [`${above.slice(2)}.`] : [];
  for (const text of lines.slice(line - 1, line + MOST_CONTINUED)) {
    parts.push(text);
    if (!text.endsWith('\\')) break;
  }
  return parts.join(' ');
}

export function passagesOf(skill: Skill, facts: readonly Fact[]): Passage[] {
  const passages: Passage[] = [];
  const lines = skill.entry?.text.split('\n') ?? [];
  const brief = authoredLength(skill) <= BRIEF;
  const paths = new Set(skill.files.map(({ path }) => path));
  const commandLines = new Set<number>();
  for (const fact of facts) {
    const { file, line, context } = fact.site;
    const inEntry = file === skill.entry?.path;
    if (fact.kind === 'prose') {
      const place = !inEntry ? 'reference' : fact.role === 'description' || brief ? 'summary' : 'entry';
      passages.push({
        fact,
        words: wordsOf(fact.text.includes('.md') ? markBundled(fact.text, paths) : fact.text),
        place,
      });
    } else if (fact.kind === 'command' && inEntry && acts(context) && !commandLines.has(line)) {
      commandLines.add(line);
      passages.push({ fact, words: wordsOf(commandText(lines, line)), place: 'entry' });
    }
  }
  return passages;
}
