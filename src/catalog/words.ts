/** Chinese has no spaces, so each character is a word and a term is a phrase of them. */
const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
/** Their `s` is no plural. */
const SINGULAR = /(?:ss|us|is|^news)$/;

export function wordsOf(text: string): string[] {
  return text.normalize('NFKC').toLowerCase().match(WORD) ?? [];
}

function withoutIng(word: string): string {
  return word.replace(/^(.[aeiou][^aeiouwxy])ing$/, '$1e').replace(/([gmnpt])\1ing$|ing$/, '$1');
}

/** The same for `create`, `creates` and `creating`. It is a key, and need not be a word. */
export function stemOf(word: string): string {
  if (word.length <= 3) return word;
  const singular = word.endsWith('s') && !SINGULAR.test(word) ? word.replace(/(?<=x)es$|s$/, '') : word;
  const bare = singular.length > 5 ? withoutIng(singular) : singular;
  if (bare.length <= 3) return bare;
  // A short word keeps its `e`, or `core` would be `cors`.
  return bare.replace(/(?:ie|y)$/, 'i').replace(/(?<=.{4})e$/, '');
}

/** The same for every spelling of a term: `Pull Requests`, `pull-request`. */
export function keyOf(term: string): string {
  return wordsOf(term).map(stemOf).join(' ');
}

export interface Phrase {
  readonly key: string;
  /** The index of its first word, and of the word after its last. */
  readonly start: number;
  readonly end: number;
}

export const LONGEST_PHRASE = 6;

/** Every run of a few words, in the order of the text, and the longest first at each word. */
export function phrasesOf(words: readonly string[]): Phrase[] {
  const stems = words.map(stemOf);
  return stems.flatMap((_, start) => {
    const phrases: Phrase[] = [];
    let key = '';
    for (const stem of stems.slice(start, start + LONGEST_PHRASE)) {
      key = key ? `${key} ${stem}` : stem;
      phrases.unshift({ key, start, end: start + phrases.length + 1 });
    }
    return phrases;
  });
}
