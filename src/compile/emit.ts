import { byPath, digestOf } from '../skill/assemble.ts';
import type { Constraint } from '../skill/constraints.ts';
import type { Emitter } from '../skill/emitters.static.ts';
import { toSkillFile } from '../skill/file.ts';
import { Markup } from '../skill/markup.ts';
import type { Skill } from '../skill/types.ts';
import { isEntryName } from '../skill/walk.ts';
import { declarationsFence } from './declarations.ts';
import type { Head } from './head.ts';
import type { SkillIr } from './ir.ts';
import type { Section } from './outline.ts';

const ENTRY = 'SKILL.md';

/** Escaping would change commands and examples, so the tags give way: they take a suffix that the text does not use. */
function markupFor({ tags: used }: SkillIr, emitter: Emitter): Markup {
  let markup = new Markup(emitter);
  for (let count = 2; markup.tags.some((tag) => used.has(tag)); count++) markup = new Markup(emitter, `_${count}`);
  return markup;
}

/** Parts of a document, each of which is followed by an empty line. */
function wrapped(markup: Markup, mark: string | undefined, parts: readonly string[], order?: number): string[] {
  return mark && parts.some(Boolean) ? [markup.open(mark, order), ...parts, markup.close(mark)] : [...parts];
}

function sectionParts({ body }: SkillIr, markup: Markup, { kind, start, end, steps }: Section): string[] {
  const text = (from: number, to: number): string => body.slice(from, body[to - 1] === '' ? to - 1 : to).join('\n');
  const { sections, step } = markup.emitter;
  const parts: string[] = [];
  let done = start;
  for (const [at, range] of step ? steps.entries() : []) {
    parts.push(text(done, range.start), ...wrapped(markup, step, [text(range.start, range.end)], at + 1));
    done = range.end;
  }
  return wrapped(markup, sections[kind], [...parts, text(done, end)]);
}

/** Sections that the emitter does not mark are not parted from each other. */
function bodyParts(ir: SkillIr, markup: Markup): string[] {
  const { sections } = markup.emitter;
  const runs: Section[] = [];
  for (const section of ir.sections) {
    const last = runs.at(-1);
    if (last && !sections[last.kind] && !sections[section.kind]) runs[runs.length - 1] = { ...last, end: section.end };
    else runs.push(section);
  }
  return runs.length > 1 || runs[0]?.kind !== 'context'
    ? runs.flatMap((section) => sectionParts(ir, markup, section))
    : [ir.body.join('\n')];
}

/** Constraints come first, where nothing in the source's text can swallow them. */
function emitBody(ir: SkillIr, head: Head, constraints: readonly Constraint[], emitter: Emitter): string {
  const markup = markupFor(ir, emitter);
  const lines = constraints.map((constraint) => markup.constraintLine(constraint));
  const frame = [emitter.instructions, emitter.skill ?? ''];
  const parts = [
    markup.stamp,
    markup.open(emitter.skill ?? ''),
    ...wrapped(markup, emitter.constraints, [lines.join('\n')]),
    ...wrapped(markup, emitter.declarations, [declarationsFence(head.declarations, emitter)]),
    markup.open(emitter.instructions),
    ...bodyParts(ir, markup),
    ...(ir.leftOpen === undefined ? frame.map((mark) => markup.close(mark)) : []),
  ];
  return `\n${parts.filter(Boolean).join('\n\n')}\n`;
}

/** The skill for one target. Every file but SKILL.md is the source's own. */
export function emit(ir: SkillIr, head: Head, constraints: readonly Constraint[], emitter: Emitter): Skill {
  const { skill } = ir;
  const bytes = Buffer.from(head.text + emitBody(ir, head, constraints, emitter));
  const entry = toSkillFile({ path: ENTRY, bytes, executable: skill.entry?.executable ?? false });
  // When SKILL.md is a link, the file that it leads to stays.
  const linked = skill.links.find(({ path }) => isEntryName(path) && !isEntryName(skill.entry?.path ?? ''));
  const files = [entry, ...skill.files.filter((file) => linked || file !== skill.entry)].sort(byPath);
  const links = skill.links.filter((link) => link !== linked);
  return {
    name: head.name,
    declaredName: head.name,
    description: head.description,
    path: skill.path,
    digest: digestOf(files, links),
    entry,
    frontmatter: head.frontmatter,
    files,
    links,
    gaps: [],
  };
}
