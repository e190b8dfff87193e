import yaml from 'js-yaml';
import { readFrontmatter } from '../skill/frontmatter.ts';
import type { Block } from '../skill/markdown.ts';
import type { Frontmatter, Skill } from '../skill/types.ts';
import { isRecord, parseLeniently, parseWith, parseYaml } from '../skill/yaml.ts';
import { folderName } from '../sources/names.ts';
import { type Declarations, declarationsOf } from './declarations.ts';

export const LONGEST_DESCRIPTION = 1024;
const LONGEST_DERIVED = 300;
/** Claude Code and Kimi read the first as more of the description. */
const OVERFLOW_KEYS = ['when_to_use', 'summary', 'description_continued'];

/** Frontmatter that every agent's parser accepts. */
export interface Head {
  readonly name: string;
  readonly description: string;
  /** With its marks. */
  readonly text: string;
  readonly frontmatter: Frontmatter;
  readonly declarations: Declarations;
  /** It is the source's, line for line. */
  readonly intact: boolean;
}

type Fields = Readonly<Record<string, unknown>>;

/** The name as the Agent Skills specification wants it. */
export function specName(name: string): string {
  const words = name.normalize('NFKC').toLowerCase();
  return folderName(words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'));
}

function dump(fields: Fields): string[] {
  if (Object.keys(fields).length === 0) return [];
  return yaml.safeDump(fields, { lineWidth: -1, noRefs: true }).replace(/\n$/, '').split('\n');
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** What replaces some lines, followed by those of them that it does not fully carry, as comments. */
function keeping(old: readonly string[], written: readonly string[]): string[] {
  const carried = new Set(wordsOf(written.join('\n')));
  const lost = old.filter((line) => wordsOf(line).some((word) => !carried.has(word)));
  // Some parsers end a comment at other line breaks too.
  return [...written, ...lost.map((line) => `# ${line.replace(/[\p{Cc}\u2028\u2029\ufffe\uffff]/gu, ' ')}`)];
}

/** Each top-level key with the lines under it. */
function entriesOf(lines: readonly string[]): string[][] {
  const entries: string[][] = [];
  for (const line of lines) {
    const last = entries.at(-1);
    if (last && !/^(?:"[^"]*"|'[^']*'|[^\s:"'{[#-][^:]*):(?:\s|$)/.test(line)) last.push(line);
    else entries.push([line]);
  }
  return entries;
}

/** Keeps each entry that is valid by itself, and writes the others anew from what the lenient reader made of them. */
function rewrite(lines: readonly string[], data: Fields, changes: Fields): string[] {
  const seen = new Set<string>();
  const rewritten = entriesOf(lines).flatMap((entry) => {
    const text = entry.join('\n');
    const parsed = parseWith(text, parseYaml);
    const [key, ...others] = Object.keys(isRecord(parsed) ? parsed : parseLeniently(text));
    if (key === undefined || seen.has(key) || !Object.hasOwn(data, key)) return keeping(entry, []);
    seen.add(key);
    const isSound = isRecord(parsed) && others.length === 0 && !Object.hasOwn(changes, key);
    return isSound ? entry : keeping(entry, dump({ [key]: Object.hasOwn(changes, key) ? changes[key] : data[key] }));
  });
  return [...dump(Object.fromEntries(Object.entries(changes).filter(([key]) => !seen.has(key)))), ...rewritten];
}

function framed(lines: readonly string[]): string {
  return `---\n${lines.join('\n')}\n---\n`;
}

function headWith({ frontmatter }: Skill, lines: readonly string[], name: string, whole: string): Head {
  const data = lines.length > 0 ? frontmatter.data : {};
  const cut = whole.length > LONGEST_DESCRIPTION ? whole.lastIndexOf(' ', LONGEST_DESCRIPTION) : whole.length;
  const description = whole.slice(0, cut > 0 ? cut : LONGEST_DESCRIPTION).trim();
  const rest = whole.slice(description.length).trim();
  const overflow = rest ? { [OVERFLOW_KEYS.find((key) => !(key in data)) ?? '']: rest } : {};
  const differs = ([key, value]: [string, string]): boolean =>
    typeof data[key] !== 'string' || data[key].trim() !== value;
  const changes = Object.fromEntries(Object.entries({ name, description, ...overflow }).filter(differs));
  const intact = frontmatter.state === 'yaml' && Object.keys(changes).length === 0;
  const headOf = (text: string, read: Frontmatter = readFrontmatter(text)): Head => ({
    name,
    description,
    intact,
    text,
    frontmatter: read,
    declarations: declarationsOf({ frontmatter: read }),
  });
  if (intact) return headOf(framed(lines), { ...frontmatter, bodyLine: lines.length + 3 });

  const head = headOf(framed(rewrite(lines, data, changes)));
  const { state, data: reread } = head.frontmatter;
  const isSound = state === 'yaml' && reread.name === name && typeof reread.description === 'string';
  return isSound ? head : headOf(framed(keeping(lines, dump({ ...data, ...changes }))));
}

/** The first paragraph, which Claude Code also takes for a missing description, and then the first heading. */
function descriptionsIn(blocks: readonly Block[]): string[] {
  const worded = blocks.filter(
    ({ text, listDepth }) => listDepth === 0 && /^[*_]{0,2}[^\p{ASCII}]{0,3} ?\p{L}/u.test(text),
  );
  return ['paragraph', 'heading'].flatMap((type) => {
    const text = worded.find((block) => block.type === type)?.text.replace(/(?:\s|-{3,})+/g, ' ');
    return text ? [...text.slice(0, 2 * LONGEST_DERIVED)].slice(0, LONGEST_DERIVED).join('').trim() : [];
  });
}

/** The heads that would do, the most useful first. The last changes least. */
export function* headsOf(skill: Skill, lines: readonly string[], blocks: readonly Block[]): Generator<Head> {
  for (const name of new Set([specName(skill.name), folderName(skill.name)])) {
    for (const description of skill.description ? [skill.description] : new Set([...descriptionsIn(blocks), name])) {
      yield headWith(skill, lines, name, description);
    }
  }
}
