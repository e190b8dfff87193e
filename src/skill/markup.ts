import { type Constraint, constraintIn, sentenceOf } from './constraints.ts';
import emitters, { type Emitter } from './emitters.static.ts';
import { bodyOf } from './frontmatter.ts';
import { parseBlocks } from './markdown.ts';
import type { Skill } from './types.ts';

const STAMP = /^\n*<!-- compiled by skillguard, format 1: ([\w-]+)(?:, tags end in (_\d{1,9}))? -->\n/;

/** The lines that `compile` puts around a skill's text. The suffix makes its tags differ from any in that text. */
export class Markup {
  readonly emitter: Emitter;
  readonly #suffix: string;

  constructor(emitter: Emitter, suffix: string = '') {
    this.emitter = emitter;
    this.#suffix = suffix;
  }

  get stamp(): string {
    const ending = this.#suffix && `, tags end in ${this.#suffix}`;
    return `<!-- compiled by skillguard, format 1: ${this.emitter.name}${ending} -->`;
  }

  /** The names of its tags. */
  get tags(): string[] {
    const { skill, constraints, constraint, declarations, instructions, sections, step } = this.emitter;
    return [skill, constraints, constraint, declarations, instructions, step, ...Object.values(sections)].flatMap(
      (mark) => (mark?.startsWith('<') ? mark.slice(1, -1) + this.#suffix : []),
    );
  }

  open(mark: string, order?: number): string {
    if (!mark.startsWith('<')) return mark;
    return `${mark.slice(0, -1)}${this.#suffix}${order === undefined ? '' : ` order="${order}"`}>`;
  }

  /** Empty for a heading, or the start of a list item. */
  close(mark: string): string {
    return mark.startsWith('<') ? `</${this.open(mark).slice(1)}` : '';
  }

  constraintLine(constraint: Constraint): string {
    const mark = this.emitter.constraint;
    return this.open(mark) + sentenceOf(constraint) + this.close(mark);
  }

  constraintOn(line: string): Constraint | undefined {
    const mark = this.emitter.constraint;
    const constraint = constraintIn(line.slice(this.open(mark).length, line.length - this.close(mark).length));
    return constraint && this.constraintLine(constraint) === line ? constraint : undefined;
  }
}

/** What `compile` added to a body. */
export interface Additions {
  readonly emitter: Emitter;
  readonly constraints: readonly Constraint[];
  readonly lines: readonly string[];
  /** The indices of the lines whose wording is fixed. */
  readonly fixed: ReadonlySet<number>;
  /** The indices of the fence that repeats declarations of the frontmatter. Its words are the author's. */
  readonly declared: readonly number[];
}

/**
 * Undefined unless the body starts as a compiled one does. Anyone can write these lines, so only fixed wording counts,
 * and never inside code.
 */
export function additionsTo(body: string): Additions | undefined {
  const [, name, suffix] = STAMP.exec(body) ?? [];
  const emitter = emitters.find((known) => known.name === name);
  if (!emitter) return undefined;
  const markup = new Markup(emitter, suffix);
  const lines = body.split('\n');
  const marks = [emitter.skill ?? '', emitter.constraints, emitter.declarations];
  const frame = new Set(['', markup.stamp, ...marks.flatMap((mark) => [markup.open(mark), markup.close(mark)])]);
  const start = lines.indexOf(markup.open(emitter.instructions));
  if (start < 0) return undefined;

  const constraints: Constraint[] = [];
  const fixed = new Set([start]);
  const declared: number[] = [];
  let fenced = false;
  for (const [at, line] of lines.slice(0, start).entries()) {
    if (fenced || line === '```json' || line === '```yaml') {
      if (line.includes('`') && !/^```(?:json|yaml)?$/.test(line)) return undefined;
      declared.push(at);
      fenced = line !== '```';
      continue;
    }
    const constraint = markup.constraintOn(line);
    if (constraint) constraints.push(constraint);
    else if (!frame.has(line)) return undefined;
    fixed.add(at);
  }
  if (fenced) return undefined;

  const { tags } = markup;
  for (const { type, line, endLine, listDepth } of parseBlocks(lines.slice(start + 1).join('\n'), start + 1)) {
    const tag = /^<\/?(\w+)(?: order="\d+")?>$/.exec(lines[line] ?? '')?.[1];
    if (type === 'paragraph' && line === endLine && listDepth === 0 && tags.includes(tag ?? '')) fixed.add(line);
  }
  return { emitter, constraints, lines, fixed, declared };
}

/** The body with the compiler's fixed lines left blank. They are advice to a model, and no evidence for or against. */
export function blankAdditions(body: string): string {
  const additions = additionsTo(body);
  return additions ? additions.lines.map((line, at) => (additions.fixed.has(at) ? '' : line)).join('\n') : body;
}

/** How much the author wrote in the description and the body, which compiling does not change. */
export function authoredLength({ entry, frontmatter, description }: Skill): number {
  return description.length + blankAdditions(bodyOf(entry?.text ?? '', frontmatter)).replaceAll('\n', '').length;
}
