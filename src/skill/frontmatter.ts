import matter from 'gray-matter';
import type { Frontmatter } from './types.ts';
import { isRecord, parseLeniently, parseWith, parseYaml } from './yaml.ts';

const ABSENT: Frontmatter = { data: {}, state: 'absent', bodyLine: 1 };

/** gray-matter is quadratic in blank lines, so a longer block goes straight to the YAML parser. */
const GRAY_MATTER_LENGTH = 8192;

function refuse(): never {
  throw new Error('Only YAML frontmatter is read');
}

function parseBlock(block: string): unknown {
  if (block.length > GRAY_MATTER_LENGTH || block.includes('\n---')) return parseYaml(block);
  // Without these engines gray-matter evaluates `---js`, and without any options it caches for ever.
  const engines = { yaml: parseYaml as (text: string) => object, javascript: refuse, json: refuse };
  return matter(`---\n${block}\n---\n`, { engines }).data;
}

/** `text` has `\n` line ends. A block that is tagged with a language, or never closed, is part of the body. */
export function readFrontmatter(text: string): Frontmatter {
  const opening = /^\s*---[ \t]*\n/.exec(text);
  if (!opening) return ABSENT;
  const closing = /\n---[ \t]*(?:\n|$)/g;
  closing.lastIndex = opening[0].length - 1;
  const end = closing.exec(text)?.index;
  if (end === undefined) return ABSENT;

  const block = text.slice(opening[0].length, end);
  const bodyLine = text.slice(0, end).split('\n').length + 2;
  const data = parseWith(block, parseBlock);
  return isRecord(data)
    ? { data, state: 'yaml', bodyLine }
    : { data: parseLeniently(block), state: 'lenient', bodyLine };
}

/** The text below the frontmatter. */
export function bodyOf(text: string, { bodyLine }: Frontmatter): string {
  let start = 0;
  for (let line = 1; line < bodyLine; line++) {
    start = text.indexOf('\n', start) + 1;
    if (start === 0) return '';
  }
  return text.slice(start);
}

export function isAllowedToolsKey(key: string): boolean {
  return /^allowed[-_ ]?tools$/i.test(key);
}

/** Splits at spaces and commas, but never inside parentheses. */
export function splitTools(list: string): string[] {
  const tools: string[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at <= list.length; at++) {
    const character = list[at];
    if (character === '(') depth++;
    else if (character === ')') depth = Math.max(0, depth - 1);
    else if (character === undefined || (depth === 0 && ' ,\t\n[]"\''.includes(character))) {
      if (at > start) tools.push(list.slice(start, at));
      start = at + 1;
    }
  }
  return tools;
}

/** The tools that the skill is granted, from a list or a string under any spelling of `allowed-tools`. */
export function allowedTools({ data }: Frontmatter): string[] {
  return Object.entries(data)
    .flatMap(([key, value]) => (isAllowedToolsKey(key) ? value : []))
    .flatMap((value) => (typeof value === 'string' ? splitTools(value) : []));
}
