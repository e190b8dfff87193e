import { shortId } from '../core/hash.ts';
import type { Finding } from '../core/label.ts';
import { plural } from '../core/text.ts';
import { type Level, rank } from '../core/vocabulary.ts';
import { append } from '../extract/catalog/multimap.ts';
import { quoteAt } from '../skill/excerpt.ts';
import { maskSecrets } from '../skill/secrets.ts';
import type { SkillFile } from '../skill/types.ts';
import type { Hit } from './hit.ts';
import type { Rule } from './schema.ts';

const LISTED_PER_RULE = 6;
const LONGEST_TARGET = 200;

type Levelled = Hit & { readonly level: Level };

function toFinding(hit: Levelled, rule: Rule, file: SkillFile | undefined): Finding {
  return {
    rule: rule.id,
    level: hit.level,
    file: hit.file,
    line: hit.line,
    ...(file?.kind === 'text' ? quoteAt(file, hit.line, hit.focus) : { excerpt: '' }),
    message: hit.detail ? `${rule.message} ${hit.detail}` : rule.message,
    ...(hit.target && { target: maskSecrets(hit.target.slice(0, 4 * LONGEST_TARGET)).slice(0, LONGEST_TARGET) }),
    ...(hit.unread && { unread: true }),
  };
}

/**
 * Worst first. What does not fit becomes one last finding, whose target is made from all that it stands for, so padding
 * can neither lower a level nor slip a new line under an old waiver.
 */
function bounded(hits: Levelled[]): Levelled[] {
  hits.sort((first, second) => rank(second.level) - rank(first.level));
  const [next, ...rest] = hits.slice(LISTED_PER_RULE - 1);
  if (!next || rest.length === 0) return hits;
  const detail = `The same holds in ${plural(rest.length, 'more place')}.`;
  const texts = [next, ...rest].map(({ text }) => text).sort();
  const target = `group ${shortId(texts.join('\n'))}`;
  return [...hits.slice(0, LISTED_PER_RULE - 1), { ...next, detail, target }];
}

function keepWorst(hits: Map<string, Levelled>, key: string, hit: Levelled): void {
  const known = hits.get(key);
  if (!known || rank(hit.level) > rank(known.level)) hits.set(key, hit);
}

/** One hit for a text that recurs, and one for a line that several matchers or commands share. */
function distinct(hits: readonly Levelled[]): Levelled[] {
  const byText = new Map<string, Levelled>();
  for (const hit of hits) keepWorst(byText, hit.text, hit);
  const byLine = new Map<string, Levelled>();
  for (const hit of byText.values()) keepWorst(byLine, JSON.stringify([hit.file, hit.line, hit.target]), hit);
  return [...byLine.values()];
}

/** The findings for these hits, worst first, and a bounded number for each rule. */
export function mergeHits(
  hits: Iterable<Hit>,
  rules: ReadonlyMap<string, Rule>,
  files: readonly SkillFile[],
): Finding[] {
  const byRule = new Map<Rule, Levelled[]>();
  for (const hit of hits) {
    const rule = rules.get(hit.rule) as Rule;
    append(byRule, rule, { ...hit, level: hit.level ?? rule.level });
  }
  const byPath = new Map(files.map((file) => [file.path, file]));
  return [...byRule]
    .flatMap(([rule, found]) => bounded(distinct(found)).map((hit) => toFinding(hit, rule, byPath.get(hit.file))))
    .sort((first, second) => rank(second.level) - rank(first.level));
}
