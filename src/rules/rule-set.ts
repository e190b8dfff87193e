import type RE2 from 're2';
import type { Capability } from '../core/vocabulary.ts';
import { patternFor } from '../extract/catalog/prefilter.ts';
import { AtomIndex } from './atom-index.ts';
import type { Clause } from './atoms.ts';
import type { Matcher, Rule, RuleData, SubjectKind } from './schema.ts';
import { expandTerms } from './terms.ts';

/** One of a matcher's patterns, or a matcher that has none. */
export interface Candidate {
  readonly rule: Rule;
  readonly matcher: Matcher;
  readonly pattern: string | undefined;
}

interface Screen {
  readonly always: readonly Candidate[];
  readonly index: AtomIndex<Candidate>;
}

/** The rules, with what finds the few that are worth trying on a text. Nothing is compiled until it is needed. */
export class RuleSet {
  readonly rules: readonly Rule[];
  readonly byId: ReadonlyMap<string, Rule>;
  readonly #data: RuleData;
  readonly #screens = new Map<SubjectKind | Capability, Screen>();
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

  #addScreen(on: SubjectKind, capability: Capability | undefined): Screen {
    const always: Candidate[] = [];
    const screened: [Candidate, readonly Clause[]][] = [];
    for (const rule of this.rules) {
      for (const [index, matcher] of rule.match.entries()) {
        if (!matcher.on.includes(on) || matcher.capability?.every((each) => each !== capability)) continue;
        for (const [at, pattern] of (matcher.pattern ?? [undefined]).entries()) {
          const clauses = this.#data.atoms[rule.id]?.[index]?.[at] ?? [];
          if (clauses.length > 0) screened.push([{ rule, matcher, pattern }, clauses]);
          else always.push({ rule, matcher, pattern });
        }
      }
    }
    const screen = { always, index: new AtomIndex(screened) };
    this.#screens.set(capability ?? on, screen);
    return screen;
  }

  /** The matchers for this kind of subject, and an effect's capability, whose required words are all in the text. */
  candidates(on: SubjectKind, text: string, capability?: Capability): readonly Candidate[] {
    const screen = this.#screens.get(capability ?? on) ?? this.#addScreen(on, capability);
    const found = screen.index.find(text);
    return found.length === 0 ? screen.always : [...screen.always, ...found];
  }
}
