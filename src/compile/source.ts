import type { Constraint } from '../skill/constraints.ts';
import { bodyOf } from '../skill/frontmatter.ts';
import { additionsTo } from '../skill/markup.ts';
import type { Skill } from '../skill/types.ts';
import { declarationsFence, declarationsOf } from './declarations.ts';

/** SKILL.md as its author wrote it. */
export interface Source {
  /** The lines between the marks of the frontmatter. */
  readonly head: readonly string[];
  /** Without empty lines at either end. */
  readonly body: readonly string[];
  /** For each line of the body, its number in the file. */
  readonly numbers: readonly number[];
  /** From an earlier compilation. */
  readonly constraints: readonly Constraint[];
}

/** The indices of the lines that an earlier compilation added, with the empty line after each. */
function earlierWork(skill: Skill, body: string): { added: Set<number>; constraints: readonly Constraint[] } {
  const additions = additionsTo(body);
  if (!additions) return { added: new Set(), constraints: [] };
  const { lines, fixed, declared, emitter, constraints } = additions;
  // A fence that no longer repeats the frontmatter has been edited, and is the author's text.
  const repeats = declared.map((at) => lines[at]).join('\n') === declarationsFence(declarationsOf(skill), emitter);
  const added = [...fixed, ...(repeats ? declared : [])];
  return { added: new Set(added.flatMap((at) => (lines[at + 1] === '' ? [at, at + 1] : at))), constraints };
}

/** Takes a skill's text apart. A compiled skill gives the text that it was made from, so compiling again changes nothing. */
export function sourceOf(skill: Skill): Source {
  const text = skill.entry?.text ?? '';
  const { state, data } = skill.frontmatter;
  // Text between two rules may be no frontmatter at all.
  const hasHead = state === 'yaml' || Object.keys(data).some((key) => /^[a-z][\w-]*$/.test(key));
  const whole = hasHead ? bodyOf(text, skill.frontmatter) : text;
  const { added, constraints } = earlierWork(skill, whole);
  const lines = whole.split('\n');
  const kept = [...lines.keys()].filter((at) => !added.has(at));
  const isText = (at: number): boolean => lines[at] !== '';
  const trimmed = kept.slice(kept.findIndex(isText), kept.findLastIndex(isText) + 1);
  const firstLine = hasHead ? skill.frontmatter.bodyLine : 1;
  return {
    head: text
      .slice(0, text.length - whole.length)
      .trim()
      .split('\n')
      .slice(1, -1),
    body: trimmed.map((at) => lines[at] as string),
    numbers: trimmed.map((at) => firstLine + at),
    constraints,
  };
}
