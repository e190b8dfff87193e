import type { Finding } from '../core/label.ts';
import type { Extraction } from '../extract/extraction.ts';
import type { Skill } from '../skill/types.ts';
import { gapHits } from './gaps.ts';
import { hiddenTextHits } from './hidden-text.ts';
import { layoutHits } from './layout.ts';
import { matcherHits } from './match.ts';
import { mergeHits } from './merge.ts';
import type { RuleSet } from './rule-set.ts';

/** The findings about one skill's content, worst first. */
export function checkRules(skill: Skill, extraction: Extraction, ruleSet: RuleSet): Finding[] {
  const hits = [
    ...gapHits(extraction),
    ...layoutHits(skill, extraction.files),
    ...extraction.files.flatMap((file) => [...hiddenTextHits(file)]),
    ...matcherHits(extraction, ruleSet),
  ];
  return mergeHits(hits, ruleSet.byId, extraction.files);
}
