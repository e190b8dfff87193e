import { distance } from 'fastest-levenshtein';

/** `Did you mean a or b? `: the name that is a slip of the hand away, or names that hold the word or are held in it. Else nothing. */
export function didYouMean(word: string, names: readonly string[]): string {
  const tolerance = Math.max(2, word.length >> 2);
  const overlaps = (a: string, b: string): boolean => b.length > 2 && a.includes(b);
  const ranked = names.toSorted((a, b) => distance(word, a) - distance(word, b));
  const slip = ranked.find((name) => distance(word, name) <= tolerance);
  const near = slip ? [slip] : ranked.filter((name) => overlaps(name, word) || overlaps(word, name)).slice(0, 3);
  return near.length > 0 ? `Did you mean ${near.join(' or ')}? ` : '';
}
