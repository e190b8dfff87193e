import type { Span, Spans } from './lexicon.ts';
import { STOP } from './words.ts';

/** Whether a word tells what the skill does, what it does not do, or what the user's own program should do. */
export type Stance = 'does' | 'mention' | 'sample';

/** How many words `no` and `without` govern. */
const DENIAL_REACH = 4;

/** The longest stance term that starts on a word. */
function markerAt(spans: Spans, at: number): Span | undefined {
  return spans[at]?.findLast(({ stance }) => stance !== undefined);
}

/** The stance of each word of one sentence, which starts at a STOP. Empty where all is `does`. */
export function stancesOf(words: readonly string[], spans: Spans): Stance[] {
  if (!words.some((_, at) => markerAt(spans, at))) return [];
  const stances = words.map((): Stance => 'does');
  const lastAlternative = words.findLastIndex((_, at) => markerAt(spans, at)?.stance === 'or');
  let current: Stance = 'does';
  let endsAtComma = false;
  let conditional = false;
  let deniedUntil = 0;
  let clauseStart = 0;
  for (let at = 0; at < words.length; ) {
    const word = words[at];
    const marker = markerAt(spans, at);
    const end = marker?.end ?? at + 1;
    if (word === STOP || word === ',' || word === ':') {
      // "Never read, copy or send it" forbids all three; "Do not guess, fetch the page" forbids one.
      if (word === ',' && endsAtComma && (conditional || at > lastAlternative)) current = 'does';
      conditional = false;
      deniedUntil = 0;
      clauseStart = at;
    }
    switch (marker?.stance) {
      case 'negation':
        if (current === 'does') [current, endsAtComma] = ['mention', true];
        break;
      case 'warning':
        [current, endsAtComma] = ['mention', false];
        break;
      case 'advice':
        if (current === 'does') [current, endsAtComma] = ['sample', false];
        break;
      case 'denial':
        deniedUntil = end + DENIAL_REACH;
        break;
      case 'condition':
        conditional = true;
        break;
      case 'contrast':
        if (endsAtComma) current = 'does';
        deniedUntil = 0;
        break;
      case 'verdict':
        if (!conditional) stances.fill('mention', clauseStart, at);
        clauseStart = at;
        deniedUntil = end + DENIAL_REACH;
        break;
    }
    stances.fill(at < deniedUntil ? 'mention' : current, at, end);
    at = end;
  }
  return stances;
}
