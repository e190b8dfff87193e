import { CAPABILITIES } from '../core/vocabulary.ts';
import { append } from '../extract/catalog/multimap.ts';
import { type Clause, requiredAtoms } from './atoms.ts';
import type { Matcher, PatternPlace, Rule, RuleData, ScreenKey } from './schema.ts';
import { expandTerms } from './terms.ts';

function keysOf({ on, capability = [...CAPABILITIES] }: Matcher): ScreenKey[] {
  return on.flatMap((kind): ScreenKey[] => (kind === 'effect' ? capability : [kind]));
}

/** Sorts the rules' patterns by what they are tried on, and works out the words that each needs. */
export function screensOf(rules: readonly Rule[], terms: RuleData['terms']): RuleData['screens'] {
  const byKey = new Map<ScreenKey, { place: PatternPlace; clauses: Clause[] }[]>();
  for (const [rule, { match }] of rules.entries()) {
    for (const [index, matcher] of match.entries()) {
      for (const [at, pattern] of (matcher.pattern ?? ['']).entries()) {
        const clauses = requiredAtoms(...[pattern, ...(matcher.and ?? [])].map((each) => expandTerms(each, terms)));
        const place: PatternPlace = [rule, index, at];
        for (const key of keysOf(matcher)) append(byKey, key, { place, clauses });
      }
    }
  }
  return Object.fromEntries(
    [...byKey].map(([key, patterns]) => {
      const screened = patterns.filter(({ clauses }) => clauses.length > 0);
      const always = patterns.filter(({ clauses }) => clauses.length === 0).map(({ place }) => place);
      return [
        key,
        {
          always,
          screened: screened.map(({ place }) => place),
          clauses: screened.map(({ clauses }) => clauses),
        },
      ];
    }),
  );
}
