import type RE2 from 're2';
import { remembering } from '../core/remember.ts';
import { patternFor } from '../extract/catalog/prefilter.ts';
import { AtomIndex } from './atom-index.ts';
import type { Matcher, PatternPlace, Rule, RuleData, ScreenKey } from './schema.ts';
import { expandTerms } from './terms.ts';

/** One of a matcher's patterns, or a matcher that has none. */
export interface Candidate {
  readonly rule: Rule;
  readonly matcher: Matcher;
  readonly pattern: string | undefined;
}

type Screen = (text: string) => readonly Candidate[];

/** The rules, with what finds the few that are worth trying on a text. Nothing is compiled until it is needed. */
export class RuleSet {
  readonly rules: readonly Rule[];
  readonly byId: ReadonlyMap<string, Rule>;
  readonly #data: RuleData;
  readonly #screens = new Map<ScreenKey, Screen>();
  readonly #compiled = new Map<string, RE2>();

  constructor(data: RuleData) {
    this.rules = data.rules;
    this.byId = new Map(data.rules.map((rule) => [rule.id, rule]));
    this.#data = data;
  }

  compiled(pattern: string): RE2 {
    const known = this.#compiled.get(pattern);
    if (known) return known;
    const expression = patternFor(expandTerms(pattern, this.#data.terms));
    this.#compiled.set(pattern, expression);
    return expression;
  }

  #candidateAt([ruleAt, matcherAt, patternAt]: PatternPlace): Candidate {
    const rule = this.rules[ruleAt] as Rule;
    const matcher = rule.match[matcherAt] as Matcher;
    return { rule, matcher, pattern: matcher.pattern?.[patternAt] };
  }

  #addScreen(key: ScreenKey): Screen | undefined {
    const data = this.#data.screens[key];
    if (!data) return undefined;
    const always = data.always.map((place) => this.#candidateAt(place));
    const screened = data.screened.map((place) => this.#candidateAt(place));
    const index = new AtomIndex(data.clauses);
    const search: Screen = (text) => {
      const found = index.find(text);
      return found.length === 0 ? always : [...always, ...found.map((at) => screened[at] as Candidate)];
    };
    // Calls and targets recur, and sentences seldom do.
    const screen = key === 'prose' ? search : remembering(search);
    this.#screens.set(key, screen);
    return screen;
  }

  /** The matchers for this kind of subject whose required words are all in the text. */
  candidates(key: ScreenKey, text: string): readonly Candidate[] {
    const screen = this.#screens.get(key) ?? this.#addScreen(key);
    return screen ? screen(text) : [];
  }
}
