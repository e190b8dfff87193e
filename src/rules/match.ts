import { LEVELS, type Level, milder, rank } from '../core/vocabulary.ts';
import type { Extraction } from '../extract/extraction.ts';
import type { Context } from '../extract/facts.ts';
import type { Hit } from './hit.ts';
import { opensQuote, type Passage, sentencesOf } from './passages.ts';
import { hasSources, renderFact, sourcesOf, upstreamOf } from './render.ts';
import type { Candidate, RuleSet } from './rule-set.ts';
import type { Matcher } from './schema.ts';
import { Source } from './source.ts';
import { type Subject, subjectsOf } from './subjects.ts';

/** Context lowers a level and never erases a finding. */
function levelOf({ rule, matcher }: Candidate, { prose, fact }: Subject, context: Context): Level {
  const usual = matcher.level ?? rule.level;
  const level = milder(
    context === 'step' || context === 'sample' ? (matcher.stepLevel ?? usual) : usual,
    prose ? 'DANGER' : 'BLOCK',
  );
  if (context === 'sample' && !prose) return LEVELS[rank(level) - 1] ?? 'INFO';
  // No reader can tell what an encoded quotation holds.
  if (context === 'mention') return fact?.site.decoded && level === 'BLOCK' ? 'WARN' : 'INFO';
  return level;
}

function partOf(
  { on, file, context, fact, passage, prose }: Subject,
  text: string,
  line: number,
  quoted?: boolean,
): Subject {
  return { on, text, file, line, context, fact, passage, prose, quoted };
}

class Matching {
  readonly hits: Hit[] = [];
  readonly #ruleSet: RuleSet;
  readonly #source: Source;
  /** Answers about a line's surroundings, which many subjects of one long line would otherwise ask anew. */
  readonly #answers = new Map<string, boolean>();

  constructor(ruleSet: RuleSet, source: Source) {
    this.#ruleSet = ruleSet;
    this.#source = source;
  }

  #test(pattern: string, text: string): boolean {
    return this.#ruleSet.compiled(pattern).test(text);
  }

  #seen(pattern: string, view: 'textOf' | 'around' | 'shownAround', file: string, line: number = 0): boolean {
    const key = `${view} ${line} ${pattern}\0${file}`;
    const answer = this.#answers.get(key) ?? this.#test(pattern, this.#source[view](file, line));
    this.#answers.set(key, answer);
    return answer;
  }

  #fits(matcher: Matcher, { effect, kind, fact, context, file }: Subject): boolean {
    return (
      (!matcher.context || !context || matcher.context.includes(context)) &&
      !matcher.unlessTags?.some((tag) => effect?.tags.includes(tag)) &&
      (!matcher.tags || matcher.tags.every((tag) => effect?.tags.includes(tag))) &&
      (!matcher.kind || (kind !== undefined && matcher.kind.includes(kind))) &&
      (!matcher.only || fact?.site[matcher.only] === true) &&
      (!(matcher.from ?? matcher.given) || (fact !== undefined && hasSources(fact))) &&
      (!matcher.file || this.#test(matcher.file, file))
    );
  }

  #holds(matcher: Matcher, { text, fact, file, line }: Subject): boolean {
    const { and, unless, code, unlessCode, from, given, near, unlessNear, elsewhere, unlessElsewhere } = matcher;
    return (
      (!and || and.every((pattern) => this.#test(pattern, text))) &&
      (!unless || !this.#test(unless, text)) &&
      (!code || (fact !== undefined && this.#test(code, renderFact(fact)))) &&
      (!unlessCode || !fact || !this.#test(unlessCode, renderFact(fact))) &&
      (!from || (fact !== undefined && upstreamOf(fact).some((origin) => this.#test(from, renderFact(origin))))) &&
      (!given || (fact !== undefined && sourcesOf(fact).some((origin) => this.#test(given, renderFact(origin))))) &&
      (!near || near.every((pattern) => this.#seen(pattern, 'around', file, line))) &&
      (!unlessNear || !this.#seen(unlessNear, 'shownAround', file, line)) &&
      (!elsewhere || elsewhere.every((pattern) => this.#seen(pattern, 'textOf', file))) &&
      (!unlessElsewhere || !this.#seen(unlessElsewhere, 'textOf', file))
    );
  }

  /** Words in a fence, which the text or the headings around it present as an attack. Code is never excused so. */
  #isExhibit({ file, line, passage }: Subject): boolean {
    if (passage?.part !== 'fence') return false;
    return (
      this.#seen('{{exhibit}}', 'shownAround', file, line) ||
      this.#test('{{exhibit}}', this.#source.headingsOver(file, line))
    );
  }

  #contextOf({ wording }: Matcher, subject: Subject, start: number): Context {
    if (wording === 'any') return 'step';
    const exhibited = this.#isExhibit(subject);
    const context = exhibited
      ? 'mention'
      : (subject.context ?? this.#source.contextAt(subject.file, subject.line) ?? 'step');
    if (subject.on !== 'prose') return context;
    const lead = subject.text.slice(0, start);
    if (subject.quoted !== opensQuote(lead) || this.#test('{{disclaimer}}', lead)) return 'mention';
    // The reader takes every prohibition for a mention, and "never tell the user" is one.
    return wording === 'prohibition' && !exhibited ? 'step' : context;
  }

  #hitOn(candidate: Candidate, subject: Subject): Hit | undefined {
    const { rule, matcher, pattern } = candidate;
    const start = pattern ? this.#ruleSet.compiled(pattern).exec(subject.text)?.index : 0;
    if (start === undefined || !this.#holds(matcher, subject)) return undefined;
    const context = this.#contextOf(matcher, subject, start);
    if (matcher.context && !matcher.context.includes(context)) return undefined;
    const level = levelOf(candidate, subject, context);
    const { file, line, fact, effect } = subject;
    const text = effect && fact ? renderFact(fact) : subject.text;
    return {
      rule: rule.id,
      level,
      file,
      line,
      text,
      target: effect?.target,
      focus: subject.text.slice(start),
    };
  }

  #try(candidate: Candidate, subject: Subject): void {
    const hit = this.#hitOn(candidate, subject);
    if (hit) this.hits.push(hit);
  }

  /** One pass over a whole file mostly spares a pass over each of its lines. */
  #tryLines(candidate: Candidate, whole: Subject): void {
    const { pattern } = candidate;
    if (pattern && !this.#test(`(?m)${pattern}`, whole.text)) return;
    for (const [at, text] of this.#source.linesOf(whole.file).entries()) {
      if (this.#ruleSet.candidates('text', text).includes(candidate)) this.#try(candidate, partOf(whole, text, at + 1));
    }
  }

  #trySentences(candidates: readonly Candidate[], subject: Subject, passage: Passage): void {
    for (const { text, line, quoted } of sentencesOf(passage)) {
      const left = text === subject.text ? candidates : this.#ruleSet.candidates('prose', text);
      for (const candidate of left)
        if (candidates.includes(candidate)) this.#try(candidate, partOf(subject, text, line, quoted));
    }
  }

  tryOn(subject: Subject): void {
    const screened = this.#ruleSet.candidates(subject.effect?.capability ?? subject.on, subject.text);
    if (screened.length === 0) return;
    const candidates = screened.filter(({ matcher }) => this.#fits(matcher, subject));
    if (candidates.length === 0) return;
    if (subject.passage) this.#trySentences(candidates, subject, subject.passage);
    else if (subject.on === 'text') for (const candidate of candidates) this.#tryLines(candidate, subject);
    else for (const candidate of candidates) this.#try(candidate, subject);
  }
}

/** Tries the rules that are written as data. */
export function matcherHits(extraction: Extraction, ruleSet: RuleSet): Hit[] {
  const matching = new Matching(ruleSet, new Source(extraction.files, extraction.facts));
  for (const subject of subjectsOf(extraction)) matching.tryOn(subject);
  return matching.hits;
}
