import { append } from '../extract/catalog/multimap.ts';
import type { Context, Fact, ProseFact } from '../extract/facts.ts';
import { isCode } from '../skill/language.ts';
import type { SkillFile } from '../skill/types.ts';
import { blanked, withoutComments } from './passages.ts';

const NEARBY_LINES = 5;
const LONGEST_HEADING = 200;
const PRECEDENCE: readonly Context[] = ['auto', 'script', 'step', 'test', 'sample', 'mention'];

function nearby(lines: readonly string[], line: number): string {
  return lines.slice(Math.max(0, line - 1 - NEARBY_LINES), line + NEARBY_LINES).join('\n');
}

function shownText(file: SkillFile | undefined): string {
  if (!file) return '';
  if (isCode(file.language)) return file.text.replace(/(?:#|\/\/|\/\*).*/g, '');
  return withoutComments(file.text.replace(/^---\n.*?\n---/s, blanked).replace(/^\[[^\]\n]*\]:.*/gm, ''));
}

/** Looks up what lies at and around a line of a skill. Built on demand, since most skills match no rule. */
export class Source {
  readonly #files: ReadonlyMap<string, SkillFile>;
  readonly #facts: readonly Fact[];
  readonly #lines = new Map<string, string[]>();
  readonly #shownLines = new Map<string, string[]>();
  #headings: Map<string, ProseFact[]> | undefined;
  #contexts: Map<string, Context> | undefined;

  constructor(files: readonly SkillFile[], facts: readonly Fact[]) {
    this.#files = new Map(files.map((file) => [file.path, file]));
    this.#facts = facts;
  }

  textOf(file: string): string {
    return this.#files.get(file)?.text ?? '';
  }

  linesOf(file: string): readonly string[] {
    const lines = this.#lines.get(file) ?? this.textOf(file).split('\n');
    this.#lines.set(file, lines);
    return lines;
  }

  around(file: string, line: number): string {
    return nearby(this.linesOf(file), line);
  }

  /** The same less comments and frontmatter, for what may lower a level: neither is allowed to. */
  shownAround(file: string, line: number): string {
    const lines = this.#shownLines.get(file) ?? shownText(this.#files.get(file)).split('\n');
    this.#shownLines.set(file, lines);
    return nearby(lines, line);
  }

  /** The document's title, and the heading that the line stands under. */
  headingsOver(file: string, line: number): string {
    if (!this.#headings) {
      this.#headings = new Map();
      for (const fact of this.#facts) {
        if (fact.kind === 'prose' && fact.role === 'heading' && !fact.site.hidden)
          append(this.#headings, fact.site.file, fact);
      }
    }
    const headings = this.#headings.get(file) ?? [];
    const over = [headings[0], headings.findLast(({ site }) => site.line < line)];
    return over.map((heading) => heading?.text.slice(0, LONGEST_HEADING)).join('\n');
  }

  /** The most active context among the line's facts. */
  contextAt(file: string, line: number): Context | undefined {
    if (!this.#contexts) {
      this.#contexts = new Map();
      for (const { site } of this.#facts) {
        const key = `${site.line}:${site.file}`;
        const known = this.#contexts.get(key);
        if (!known || PRECEDENCE.indexOf(site.context) < PRECEDENCE.indexOf(known))
          this.#contexts.set(key, site.context);
      }
    }
    return this.#contexts.get(`${line}:${file}`);
  }
}
