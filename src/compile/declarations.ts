import yaml from 'js-yaml';
import type { Spot } from '../core/label.ts';
import { jsonEscape } from '../report/json.ts';
import type { Emitter } from '../skill/emitters.static.ts';
import type { Skill } from '../skill/types.ts';
import { isRecord } from '../skill/yaml.ts';

/** What an author may declare that a model should see. Most agents show it no frontmatter. */
const SHOWN = [
  'input_schema',
  'output_schema',
  'permissions',
  'pre_conditions',
  'post_conditions',
  'constraints',
  'fallbacks',
] as const;

export type Declarations = Partial<Record<(typeof SHOWN)[number], unknown>>;

/** In a body, these could close the fence, open a tag, run a command as the skill loads, or attach a file. */
const ACTIVE = /[`<@\u2028\u2029]/g;

function plainKey(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, '');
}

/** The value of a key in any spelling, at the top of the frontmatter or under `metadata`. */
export function declared({ frontmatter: { data } }: Pick<Skill, 'frontmatter'>, key: string): unknown {
  const entries = [data, data.metadata].filter(isRecord).flatMap(Object.entries);
  const wanted = plainKey(key);
  return entries.find(([written]) => written.length >= wanted.length && plainKey(written) === wanted)?.[1] ?? undefined;
}

/** Where the frontmatter has the key, or else its first line. */
export function spotOfKey({ entry, frontmatter }: Skill, key: string): Spot {
  const lines = entry?.text.split('\n', frontmatter.bodyLine - 1) ?? [];
  const at = lines.findIndex((line) =>
    plainKey(line)
      .replace(/["']/g, '')
      .startsWith(`${plainKey(key)}:`),
  );
  return { file: entry?.path ?? 'SKILL.md', line: Math.max(at, 0) + 1 };
}

export function declarationsOf(skill: Pick<Skill, 'frontmatter'>): Declarations {
  return Object.fromEntries(SHOWN.map((key) => [key, declared(skill, key)]).filter(([, value]) => value !== undefined));
}

function depthOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  return 1 + Object.values(value).reduce((deepest: number, item) => Math.max(deepest, depthOf(item)), 0);
}

/** The declarations as a fence of data. Empty when there are none. */
export function declarationsFence(declarations: Declarations, { yamlFromDepth = Infinity }: Emitter): string {
  if (Object.keys(declarations).length === 0) return '';
  const json = JSON.stringify(declarations, null, 2);
  const inert = json.replace(ACTIVE, jsonEscape);
  return inert === json && depthOf(declarations) > yamlFromDepth
    ? `\`\`\`yaml\n${yaml.safeDump(declarations, { lineWidth: -1 }).replace(/\n$/, '')}\n\`\`\``
    : `\`\`\`json\n${inert}\n\`\`\``;
}
