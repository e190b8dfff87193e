import { createAutomaton } from './automaton.ts';
import { createLexicon } from './lexicon.ts';
import type { Phrase, PhraseBook } from './phrase-book.ts';
import { type Stance, stancesOf } from './stance.ts';
import { STOP } from './words.ts';

/** The phrases in some words, each with its stance: `does`, if it has that one anywhere. */
export type PhraseFinder = (words: readonly string[], command: boolean) => ReadonlyMap<Phrase, Stance>;

export function createPhraseFinder(book: PhraseBook): PhraseFinder {
  const spansOf = createLexicon(book);
  const hitsIn = createAutomaton(book.phrases);

  function readSentence(words: readonly string[], command: boolean, found: Map<Phrase, Stance>): void {
    const spans = spansOf(words);
    const hits = hitsIn(spans);
    let stances: Stance[] | undefined;
    let cancelled: Set<Phrase> | undefined;
    for (const { phrase, cancels } of hits) if (cancels) cancelled = (cancelled ?? new Set<Phrase>()).add(phrase);
    for (const { phrase, end } of hits) {
      if ((phrase.commands && !command) || cancelled?.has(phrase) || found.get(phrase) === 'does') continue;
      stances ??= stancesOf(words, spans);
      found.set(phrase, stances[end - 1] ?? 'does');
    }
  }

  return (words, command) => {
    const found = new Map<Phrase, Stance>();
    for (let start = 0; start < words.length; ) {
      const next = words.indexOf(STOP, start + 1);
      const end = next < 0 ? words.length : next;
      if (end - start > 1) readSentence(end - start === words.length ? words : words.slice(start, end), command, found);
      start = end;
    }
    return found;
  };
}
