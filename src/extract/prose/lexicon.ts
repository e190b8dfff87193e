import type { PhraseBook } from './phrase-book.ts';

/** The symbols that some words spell, and the place after those words. */
export interface Span {
  readonly symbols: readonly string[];
  /** Which term of capabilities/prose/stance.yaml is among them, such as `negation`. */
  readonly stance: string | undefined;
  readonly end: number;
}

/** For each word of a text, the spans that start on it, shortest first. */
export type Spans = readonly (readonly Span[] | undefined)[];

interface Node {
  readonly symbols: string[];
  stance?: string;
  next?: Map<string, Node>;
}

function newNode(): Node {
  return { symbols: [], stance: undefined, next: undefined };
}

const STANCE_TERM = '$stance-';

/** Finds every term and literal of a book in one pass over the words. */
export function createLexicon(book: PhraseBook): (words: readonly string[]) => Spans {
  const root: Node = newNode();
  const add = (spelling: string, symbol: string): void => {
    let node = root;
    for (const word of spelling.split(' ')) {
      node.next ??= new Map();
      const child = node.next.get(word) ?? newNode();
      node.next.set(word, child);
      node = child;
    }
    node.symbols.push(symbol);
    if (symbol.startsWith(STANCE_TERM)) node.stance ??= symbol.slice(STANCE_TERM.length);
  };
  for (const [term, members] of Object.entries(book.terms)) for (const member of members) add(member, term);
  const slots = book.phrases.flatMap(({ say, unless }) => [...say, ...unless].flat());
  for (const symbol of new Set(slots.flatMap(({ symbols }) => symbols))) if (symbol[0] !== '$') add(symbol, symbol);

  return (words) =>
    words.map((word, start) => {
      let spans: Span[] | undefined;
      let node = root.next?.get(word);
      for (let end = start + 1; node; node = node.next?.get(words[end++] ?? '')) {
        if (node.symbols.length === 0) continue;
        const span = { symbols: node.symbols, stance: node.stance, end };
        spans = spans ? [...spans, span] : [span];
      }
      return spans;
    });
}
