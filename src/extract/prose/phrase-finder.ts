import { createLexicon, type Spans } from './lexicon.ts';
import type { Phrase, PhraseBook, Wording } from './phrase-book.ts';
import { type Stance, stancesOf } from './stance.ts';
import { STOP } from './words.ts';

/** The phrases in some words, each with its stance: `does`, if it has that one anywhere. */
export type PhraseFinder = (words: readonly string[], command: boolean) => ReadonlyMap<Phrase, Stance>;

/** The place after the wording's last word, when its slots from `index` on follow at `from`; otherwise 0. */
function endOf(wording: Wording, index: number, spans: Spans, from: number): number {
  const slot = wording[index];
  if (!slot) return from;
  for (let at = from; at <= from + slot.gap && at < spans.length; at++) {
    for (const span of spans[at] ?? []) {
      if (!slot.symbols.some((symbol) => span.symbols.includes(symbol))) continue;
      const end = endOf(wording, index + 1, spans, span.end);
      if (end) return end;
    }
  }
  return 0;
}

function holdsAny(wordings: readonly Wording[], spans: Spans): boolean {
  return wordings.some((wording) => spans.some((here, at) => here && endOf(wording, 0, spans, at)));
}

export function createPhraseFinder(book: PhraseBook): PhraseFinder {
  const spansOf = createLexicon(book);
  const byFirstSymbol = new Map<string, { phrase: Phrase; wording: Wording }[]>();
  for (const phrase of book.phrases) {
    for (const wording of phrase.say) {
      for (const symbol of wording[0]?.symbols ?? []) {
        const starters = byFirstSymbol.get(symbol) ?? [];
        starters.push({ phrase, wording });
        byFirstSymbol.set(symbol, starters);
      }
    }
  }

  function readSentence(words: readonly string[], command: boolean, found: Map<Phrase, Stance>): void {
    const spans = spansOf(words);
    let stances: Stance[] | undefined;
    let cancelled: Set<Phrase> | undefined;
    let allowed: Set<Phrase> | undefined;
    for (const here of spans) {
      for (const span of here ?? []) {
        for (const symbol of span.symbols) {
          for (const { phrase, wording } of byFirstSymbol.get(symbol) ?? []) {
            if (phrase.commands && !command) continue;
            const end = endOf(wording, 1, spans, span.end);
            if (!end || found.get(phrase) === 'does' || cancelled?.has(phrase)) continue;
            if (!allowed?.has(phrase) && holdsAny(phrase.unless, spans)) {
              cancelled = (cancelled ?? new Set<Phrase>()).add(phrase);
              continue;
            }
            allowed = (allowed ?? new Set<Phrase>()).add(phrase);
            stances ??= stancesOf(words, spans);
            found.set(phrase, stances[end - 1] ?? 'does');
          }
        }
      }
    }
  }

  return (words, command) => {
    const found = new Map<Phrase, Stance>();
    for (let start = 0; start < words.length; ) {
      const next = words.indexOf(STOP, start + 1);
      const end = next < 0 ? words.length : next;
      if (end - start > 1) readSentence(words.slice(start, end), command, found);
      start = end;
    }
    return found;
  };
}
