import { append } from '../catalog/multimap.ts';
import type { Span, Spans } from './lexicon.ts';
import type { Phrase, Wording } from './phrase-book.ts';

/** A wording of a phrase, found whole. */
export interface Hit {
  readonly phrase: Phrase;
  readonly cancels: boolean;
  /** The place after its last word. */
  readonly end: number;
}

/** The first slots of some wordings, which share it. */
interface State {
  /** The state before its last slot; none for a first slot. */
  readonly before: State | undefined;
  readonly gap: number;
  readonly completes: Omit<Hit, 'end'>[];
  /** The last place at which it was reached, counted over all sentences so that it needs no reset. */
  reached: number;
}

const NONE: readonly Span[] = [];

/** Finds every wording in one pass over a sentence, in time linear in its length. */
export function createAutomaton(phrases: readonly Phrase[]): (spans: Spans) => Hit[] {
  const states = new Map<string, State>();
  const bySymbol = new Map<string, State[]>();
  let widestGap = 0;
  const add = (wording: Wording, phrase: Phrase, cancels: boolean): void => {
    let key = '';
    let before: State | undefined;
    for (const { symbols, gap } of wording) {
      key += `${gap}${symbols}\n`;
      let state = states.get(key);
      if (!state) {
        state = { before, gap, completes: [], reached: -1 };
        states.set(key, state);
        for (const symbol of symbols) append(bySymbol, symbol, state);
        widestGap = Math.max(widestGap, gap);
      }
      before = state;
    }
    before?.completes.push({ phrase, cancels });
  };
  for (const phrase of phrases) {
    for (const wording of phrase.say) add(wording, phrase, false);
    for (const wording of phrase.unless) add(wording, phrase, true);
  }

  const bySpelling = new Map<readonly string[], readonly State[]>();
  const statesAfter = (symbols: readonly string[]): readonly State[] => {
    let after = bySpelling.get(symbols);
    if (!after) {
      after = [...new Set(symbols.flatMap((symbol) => bySymbol.get(symbol) ?? []))];
      bySpelling.set(symbols, after);
    }
    return after;
  };

  let start = widestGap;
  return (spans) => {
    const hits: Hit[] = [];
    /** Steps over the words that began before the current place, each with the place at which it ends. */
    const steps: State[] = [];
    const ends: number[] = [];
    let pending = 0;
    for (let at = 0; at < spans.length; at++) {
      const here = start + at;
      const taken = pending;
      pending = 0;
      for (let step = 0; step < taken; step++) {
        const state = steps[step] as State;
        const end = ends[step] as number;
        if (end === at) state.reached = here;
        else {
          steps[pending] = state;
          ends[pending++] = end;
        }
      }
      for (const { symbols, end } of spans[at] ?? NONE) {
        for (const state of statesAfter(symbols)) {
          if (state.before && state.before.reached + state.gap < here) continue;
          steps[pending] = state;
          ends[pending++] = end;
          for (const { phrase, cancels } of state.completes) hits.push({ phrase, cancels, end });
        }
      }
    }
    start += spans.length + widestGap;
    return hits;
  };
}
