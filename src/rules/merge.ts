import { shortId } from '../core/hash.ts';
import type { Finding } from '../core/label.ts';
import { plural } from '../core/text.ts';
import { type Level, rank } from '../core/vocabulary.ts';
import { excerptAt } from '../skill/excerpt.ts';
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
    excerpt: file?.kind === 'text' ? excerptAt(file, hit.line, hit.focus) : '',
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
  const target = `group ${shortId(
    ...[
      [next, ...rest]
        .map(({ text }) => text)
        .sort()
        .join('\n'),
    ],
  )}`;
  return [...hits.slice(0, LISTED_PER_RULE - 1), { ...next, detail, target }];
}

/** One finding for each distinct hit, and a bounded number for each rule. */
export function mergeHits(
  hits: Iterable<Hit>,
  rules: ReadonlyMap<string, Rule>,
  files: readonly SkillFile[],
): Finding[] {
  const byRule = new Map<Rule, Map<string, Levelled>>();
  for (const hit of hits) {
    const rule = rules.get(hit.rule) as Rule;
    const level = hit.level ?? rule.level;
    const distinct = byRule.get(rule) ?? new Map<string, Levelled>();
    byRule.set(rule, distinct);
    const known = distinct.get(hit.text);
    if (!known || rank(level) > rank(known.level)) distinct.set(hit.text, { ...hit, level });
  }
  const byPath = new Map(files.map((file) => [file.path, file]));
  const findings = new Map<string, Finding>();
  for (const [rule, distinct] of byRule) {
    for (const hit of bounded([...distinct.values()])) {
      const finding = toFinding(hit, rule, byPath.get(hit.file));
      // Two matchers may see one line, as a sentence and as a command.
      const key = JSON.stringify([rule.id, hit.file, hit.line, finding.target]);
      if (!findings.has(key)) findings.set(key, finding);
    }
  }
  return [...findings.values()].sort((first, second) => rank(second.level) - rank(first.level));
}
