import type RE2 from 're2';
import { type Filtered, Prefilter, patternFor } from '../extract/catalog/prefilter.ts';
import type { Clause } from './atoms.ts';
import type { Matcher, Rule, RuleData, SubjectKind } from './schema.ts';
import { expandTerms } from './terms.ts';

/** One of a matcher's patterns, or a matcher that has none. */
export interface Candidate {
  readonly rule: Rule;
  readonly matcher: Matcher;
  readonly pattern: string | undefined;
}

interface Screened extends Filtered {
  readonly candidate: Candidate;
  /** The required words beyond those that the prefilter looks for. */
  readonly others: readonly Clause[];
}

interface Screen {
  readonly always: readonly Candidate[];
  readonly prefilter: Prefilter<Screened>;
}

/** The rules, with what finds the few that are worth trying on a text. Nothing is compiled until it is needed. */
export class RuleSet {
  readonly rules: readonly Rule[];
  readonly byId: ReadonlyMap<string, Rule>;
  readonly #data: RuleData;
  readonly #screens = new Map<SubjectKind, Screen>();
  readonly #compiled = new Map<string, RE2>();

  constructor(data: RuleData) {
    this.rules = data.rules;
    this.byId = new Map(data.rules.map((rule) => [rule.id, rule]));
    this.#data = data;
  }

  compiled(pattern: string): RE2 {
    const expression = this.#compiled.get(pattern) ?? patternFor(expandTerms(pattern, this.#data.terms));
    this.#compiled.set(pattern, expression);
    return expression;
  }

  #screenFor(on: SubjectKind): Screen {
    const always: Candidate[] = [];
    const screened: Screened[] = [];
    for (const rule of this.rules) {
      for (const matcher of rule.match.filter((each) => each.on.includes(on))) {
        for (const pattern of matcher.pattern ?? [undefined]) {
          const candidate = { rule, matcher, pattern };
          const [atoms, ...others] = (pattern && this.#data.atoms[pattern]) || [];
          if (pattern && atoms) screened.push({ pattern, atoms, others, candidate });
          else always.push(candidate);
        }
      }
    }
    return { always, prefilter: new Prefilter(screened) };
  }

  /** The matchers for this kind of subject whose required words are all in the text. */
  candidates(on: SubjectKind, text: string): readonly Candidate[] {
    const screen = this.#screens.get(on) ?? this.#screenFor(on);
    this.#screens.set(on, screen);
    const met = screen.prefilter.candidates(text);
    if (met.length === 0) return screen.always;
    const lower = text.toLowerCase();
    const complete = met.filter(({ others }) => others.every((atoms) => atoms.some((atom) => lower.includes(atom))));
    return [...screen.always, ...complete.map(({ candidate }) => candidate)];
  }
}
