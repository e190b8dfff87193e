import { authoredLength } from '../../skill/markup.ts';
import type { Skill } from '../../skill/types.ts';
import { atLine, type Context, type Fact, type ProseFact } from '../facts.ts';
import { wordsOf } from './words.ts';

/** Some words of a skill's documents. */
export interface Passage {
  readonly fact: Fact;
  readonly words: readonly string[];
  /**
   * A `command` is spelled as in SKILL.md, with its placeholders and comments. A `listing` is any other fenced line of
   * SKILL.md: configuration, a tool call, code.
   */
  readonly form: 'sentence' | 'command' | 'listing';
  /** A SKILL.md of a few lines is all `summary`, like any skill's description. */
  readonly place: 'summary' | 'entry' | 'reference';
}

/** Continuation lines that are read as part of a command. */
const MOST_CONTINUED = 12;
/** In characters. */
const BRIEF = 620;
const FENCE = /^\s*(?:```|~~~)/;
/** A sentence that a command is given, such as a prompt, says nothing of what the command does. */
const QUOTED_SENTENCE = /(?<= )"\w[^"/{}:]{0,60} [^"/{}:]{1,200}"(?= |$)/g;

export function acts(context: Context): boolean {
  return context === 'script' || context === 'step' || context === 'auto';
}

/** Reading one of the skill's own documents is no capability, wherever the skill keeps it. */
function markBundled(text: string, paths: ReadonlySet<string>): string {
  if (!text.includes('.md')) return text;
  return text.replace(/[\w./-]+/g, (name) => (paths.has(name.replace(/^\.\/|\.$/g, '')) ? `references/${name}` : name));
}

/** The command that starts on a line, after the comment above it. Its lines are added to `taken`. */
function commandText(lines: readonly string[], line: number, taken: Set<number>): string {
  const above = lines[line - 2]?.trim() ?? '';
  const parts = above.startsWith('# ') ? [`${above.slice(2)}.`] : [];
  if (parts.length > 0) taken.add(line - 1);
  for (const [at, text] of lines.slice(line - 1, line + MOST_CONTINUED).entries()) {
    parts.push(text.replace(QUOTED_SENTENCE, 'text'));
    taken.add(line + at);
    if (!text.endsWith('\\')) break;
  }
  return parts.join(' ');
}

/** The fenced lines that are not `taken`. Each counts for as much as the last sentence above it. */
function listingsOf(
  lines: readonly string[],
  taken: ReadonlySet<number>,
  sentences: Map<number, ProseFact>,
): Passage[] {
  const listings: Passage[] = [];
  let fenced = false;
  let lead: ProseFact | undefined;
  for (const [at, text] of lines.entries()) {
    const line = at + 1;
    if (FENCE.test(text)) fenced = !fenced;
    else if (sentences.has(line)) lead = sentences.get(line);
    else if (fenced && lead && acts(lead.site.context) && !taken.has(line) && text.length > 3) {
      const fact: ProseFact = {
        kind: 'prose',
        site: atLine(lead.site, line),
        text,
        role: 'body',
        heading: lead.heading,
      };
      listings.push({ fact, words: wordsOf(text), form: 'listing', place: 'entry' });
    }
  }
  return listings;
}

export function passagesOf(skill: Skill, facts: readonly Fact[]): Passage[] {
  const passages: Passage[] = [];
  const lines = skill.entry?.text.split('\n') ?? [];
  const brief = authoredLength(skill) <= BRIEF;
  const paths = new Set(skill.files.map(({ path }) => path));
  const sentences = new Map<number, ProseFact>();
  const taken = new Set<number>();
  for (const fact of facts) {
    const { file, line, context } = fact.site;
    const inEntry = file === skill.entry?.path;
    if (fact.kind === 'prose' && (inEntry || acts(context))) {
      const place = !inEntry ? 'reference' : fact.role === 'description' || brief ? 'summary' : 'entry';
      if (inEntry && fact.role !== 'description') sentences.set(line, fact);
      passages.push({ fact, words: wordsOf(markBundled(fact.text, paths)), form: 'sentence', place });
    } else if (fact.kind === 'command' && inEntry && !taken.has(line)) {
      if (!acts(context)) taken.add(line);
      else passages.push({ fact, words: wordsOf(commandText(lines, line, taken)), form: 'command', place: 'entry' });
    }
  }
  return [...passages, ...listingsOf(lines, taken, sentences)];
}
