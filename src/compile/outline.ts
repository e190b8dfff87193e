import { Comments } from '../extract/readers/markdown/comments.ts';
import type { SectionKind } from '../skill/emitters.static.ts';
import { type Block, parseBlocks } from '../skill/markdown.ts';
import { nameKey } from '../sources/names.ts';

/** Lines of the body, by index. `end` is the first line after it. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Section extends Range {
  readonly kind: SectionKind;
  readonly steps: readonly Range[];
}

export interface Outline {
  /** They cover the body, in order. */
  readonly sections: readonly Section[];
  readonly blocks: readonly Block[];
  /** The name of all that a model might take for a tag, however it is spaced or spelled. */
  readonly tags: ReadonlySet<string>;
  /** Where a fence, a comment or a load-time command starts that would swallow whatever came after the body. */
  readonly leftOpen: number | undefined;
}

const HEADINGS: readonly (readonly [SectionKind, RegExp])[] = [
  ['examples', /\b(?:examples?|samples?|recipes)\b|示例|例子/i],
  [
    'fallbacks',
    /\b(?:troubleshooting|fallbacks?|error handling|(?:common|known) (?:errors|issues|problems))\b|故障|常见问题/i,
  ],
  ['conditions', /\b(?:pre-?requisites?|pre-?conditions?|requirements|before you (?:start|begin))\b|前置|依赖/i],
  ['rules', /\b(?:rules|constraints|guardrails|guidelines|safety|limitations|best practices)\b|规则|注意事项/i],
  [
    'steps',
    /\b(?:steps?|workflows?|procedures?|process|instructions|usage|how to|quick ?start|set ?up)\b|步骤|流程|用法/i,
  ],
];
const STEP_HEADING = /^\W{0,8}(?:(?:step|phase|stage) ?\d|\d{1,3}[.)] |步骤|第.{1,2}步)/i;
const NUMBERED = /^\d{1,9}[.)] /;
/** Its command goes on past the end of the line, and a tag put into it would be run. */
const LONG_COMMAND = /(?:^|\s)!`[^`]*$|.```!/;
const TAG = /[<＜﹤][\s/／\p{Cf}]*([\p{L}\p{N}\p{Pc}\p{Cf}-]*)/gu;
const HEADING_REACH = 120;

/** The blocks before which a line can be put without changing how any text is read, and the comment that stays open. */
function openings(blocks: readonly Block[], body: readonly string[]): { free: Block[]; comment: number | undefined } {
  const comments = new Comments();
  const free: Block[] = [];
  let comment: number | undefined;
  for (const block of blocks) {
    const first = body[block.line] ?? '';
    const starts = block.listDepth === 0 ? /^\S/.test(first) : NUMBERED.test(first);
    if (starts && !comments.open && free.at(-1)?.line !== block.line) free.push(block);
    if (block.type === 'fence' || !(comments.open || block.text.includes('<!--'))) continue;
    for (const line of block.text.split('\n')) comments.split(line);
    comment = comments.open ? (comment ?? block.line) : undefined;
  }
  return { free, comment };
}

function levelOf(block: Block): number {
  return block.type === 'heading' && block.listDepth === 0 && !block.quoted ? block.level : Infinity;
}

function isStepHeading(block: Block): boolean {
  return levelOf(block) < Infinity && STEP_HEADING.test(block.text.slice(0, HEADING_REACH));
}

/** Headings such as "Step 2" where a section has them, and else the items of its numbered lists. */
function stepsOf(blocks: readonly Block[], end: number): Range[] {
  const level = blocks.reduce((top, block) => (isStepHeading(block) ? Math.min(top, levelOf(block)) : top), Infinity);
  const byHeading = level < Infinity;
  const bounds = blocks.filter((block) => !byHeading || levelOf(block) <= level);
  return bounds.flatMap((block, at) =>
    (byHeading ? isStepHeading(block) : block.listDepth > 0)
      ? { start: block.line, end: bounds[at + 1]?.line ?? end }
      : [],
  );
}

function kindOf(block: Block): SectionKind {
  if (isStepHeading(block)) return 'steps';
  return HEADINGS.find(([, pattern]) => pattern.test(block.text.slice(0, HEADING_REACH)))?.[0] ?? 'context';
}

function sectionsOf(free: readonly Block[], length: number): Section[] {
  const headings = free.filter((block) => levelOf(block) < Infinity);
  // A lone top heading is the title, which says nothing of its section.
  const levels = headings.map(levelOf).sort();
  const title = levels.length > 1 && levels[0] !== levels[1] ? levels[0] : undefined;
  const top = levels[title === undefined ? 0 : 1] ?? 0;
  const groups: { kind: SectionKind; start: number; blocks: Block[] }[] = [{ kind: 'context', start: 0, blocks: [] }];
  for (const block of free) {
    const last = groups.at(-1) as (typeof groups)[number];
    const kind = levelOf(block) > top ? last.kind : levelOf(block) === title ? 'context' : kindOf(block);
    if (kind === last.kind) last.blocks.push(block);
    else groups.push({ kind, start: block.line, blocks: [block] });
  }
  return groups.flatMap(({ kind, start, blocks }, at) => {
    const end = groups[at + 1]?.start ?? length;
    return end > start ? { kind, start, end, steps: kind === 'steps' ? stepsOf(blocks, end) : [] } : [];
  });
}

function tagsIn(text: string): Set<string> {
  const written = new Set(Array.from(text.matchAll(TAG), ([, name = '']) => name));
  return new Set(Array.from(written, (name) => nameKey(name).replace(/\p{Cf}/gu, '')));
}

/** With `whole`, the body stays one section. */
export function outlineOf(body: readonly string[], whole: boolean): Outline {
  const text = body.join('\n');
  const blocks = parseBlocks(text, 0);
  const { free, comment } = openings(blocks, body);
  const last = blocks.at(-1);
  const command = body.findIndex((line) => line.includes('!') && LONG_COMMAND.test(line));
  const leftOpen = last?.type === 'fence' && !last.closed ? last.line : command >= 0 ? command : comment;
  return {
    sections: sectionsOf(whole || leftOpen !== undefined ? [] : free, body.length),
    blocks,
    tags: tagsIn(text),
    leftOpen,
  };
}
