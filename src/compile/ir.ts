import type { Label, Spot } from '../core/label.ts';
import type { Skill } from '../skill/types.ts';
import { type Declarations, declarationsOf } from './declarations.ts';
import { type Outline, outlineOf } from './outline.ts';
import { type Source, sourceOf } from './source.ts';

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

export function lower(skill: Skill, label: Label): SkillIr {
  const source = sourceOf(skill);
  // Rules weigh a line by the lines around it, so text in which one has found something stays in one piece.
  const flagged = label.findings.some(({ file, rule }) => file === skill.entry?.path && !isAboutFrontmatter(rule));
  return { skill, label, declarations: declarationsOf(skill), ...source, ...outlineOf(source.body, flagged) };
}

/** Where a line of the body stands in the source. */
export function spotInBody({ skill, numbers }: SkillIr, index: number): Spot {
  return { file: skill.entry?.path ?? 'SKILL.md', line: numbers[index] ?? 1 };
}
