import type { Label, Spot } from '../core/label.ts';
import { isDestructiveQuery } from '../label/traits.ts';
import type { Skill } from '../skill/types.ts';
import { type Declarations, declarationsOf } from './declarations.ts';
import { type Outline, outlineOf } from './outline.ts';
import { type Source, sourceOf } from './source.ts';

const SQL_FENCE = /^(?:sql|psql|mysql|sqlite|pgsql|plsql|tsql|postgres(?:ql)?)\b/i;

/** The typed form between a skill and its targets. The passes read it; an emitter lays it out. */
export interface SkillIr extends Source, Outline {
  readonly skill: Skill;
  readonly label: Label;
  /** Schemas, permissions and conditions. */
  readonly declarations: Declarations;
}

/** The findings that compiling repairs. */
export function isAboutFrontmatter(rule: string): boolean {
  return rule === 'loose-frontmatter' || rule === 'incomplete-frontmatter';
}

/** The extractor has no reader for SQL, so its fences give no facts. */
function destructiveFence(ir: SkillIr): Spot | undefined {
  const fence = ir.blocks.find(
    (block) => block.type === 'fence' && SQL_FENCE.test(block.info) && isDestructiveQuery(block.text),
  );
  return fence && spotInBody(ir, fence.line);
}

export function lower(skill: Skill, label: Label): SkillIr {
  const source = sourceOf(skill);
  // Rules weigh a line by the lines around it, so text in which one has found something stays in one piece.
  const flagged = label.findings.some(({ file, rule }) => file === skill.entry?.path && !isAboutFrontmatter(rule));
  const ir = { skill, label, declarations: declarationsOf(skill), ...source, ...outlineOf(source.body, flagged) };
  const database = label.traits.database ?? destructiveFence(ir);
  return { ...ir, label: { ...label, traits: { ...label.traits, database } } };
}

/** Where a line of the body stands in the source. */
export function spotInBody({ skill, numbers }: SkillIr, index: number): Spot {
  return { file: skill.entry?.path ?? 'SKILL.md', line: numbers[index] ?? 1 };
}
