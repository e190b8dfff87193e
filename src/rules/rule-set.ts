import type RE2 from 're2';
import { type Filtered, Prefilter, patternFor } from '../extract/catalog/prefilter.ts';
import type { Matcher, Rule, RuleData, SubjectKind } from './schema.ts';
import { expandTerms } from './terms.ts';

/** One of a matcher's patterns, or a matcher that has none. */
export interface Candidate {
  readonly rule: Rule;
  readonly matcher: Matcher;
  readonly pattern: string | undefined;
}

interface Requirement extends Filtered {
  readonly candidate: Candidate;
  /** How many requirements the candidate has. They stand together in the prefilter's order. */
  readonly of: number;
}

interface Screen {
  readonly always: readonly Candidate[];
  readonly prefilter: Prefilter<Requirement>;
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
    const requirements: Requirement[] = [];
    for (const rule of this.rules) {
      for (const matcher of rule.match.filter((each) => each.on.includes(on))) {
        for (const pattern of matcher.pattern ?? [undefined]) {
          const candidate = { rule, matcher, pattern };
          const clauses = (pattern && this.#data.atoms[pattern]) || [];
          if (!pattern || clauses.length === 0) always.push(candidate);
          else requirements.push(...clauses.map((atoms) => ({ pattern, atoms, candidate, of: clauses.length })));
        }
      }
    }
    return { always, prefilter: new Prefilter(requirements) };
  }

  /** The matchers for this kind of subject whose required words are all in the text. */
  candidates(on: SubjectKind, text: string): Candidate[] {
    const screen = this.#screens.get(on) ?? this.#screenFor(on);
    this.#screens.set(on, screen);
    const met = screen.prefilter.candidates(text);
    const complete = met.filter(({ candidate, of }, at) => met[at + of - 1]?.candidate === candidate);
    return [...screen.always, ...complete.map(({ candidate }) => candidate)];
  }
}
