import type RE2 from 're2';
import { re2 } from '../core/native.ts';
import { append } from '../extract/catalog/multimap.ts';
import { literalPattern } from '../extract/catalog/prefilter.ts';
import type { Clause } from './atoms.ts';
import { isAscii } from './look-alikes.ts';

const NONE: readonly never[] = [];

/** Atoms, each with the items that need it. The RE2 set is built on first use. */
class AtomSet {
  readonly itemsByAtom = new Map<string, number[]>();
  #items: readonly number[][] = [];
  #set: InstanceType<typeof RE2.Set> | undefined;

  itemsIn(text: string): readonly number[] {
    if (this.itemsByAtom.size === 0) return NONE;
    if (!this.#set) {
      this.#set = new (re2().Set)([...this.itemsByAtom.keys()].map(literalPattern), 'u');
      this.#items = [...this.itemsByAtom.values()];
    }
    const items: number[] = [];
    for (const atom of this.#set.match(text)) items.push(...(this.#items[atom] ?? NONE));
    return items;
  }
}

/**
 * Finds the items that have an atom of each of their clauses in a text. An RE2 set slows down with its size and its
 * alphabet, so it holds only first clauses, meets text in lower case, and has the ASCII atoms apart from the others.
 */
export class AtomIndex {
  readonly #items: readonly (readonly Clause[])[];
  readonly #ascii = new AtomSet();
  readonly #other = new AtomSet();

  /** Every item has a clause. */
  constructor(items: readonly (readonly Clause[])[]) {
    this.#items = items;
    for (const [item, [first = []]] of items.entries()) {
      for (const atom of first) append((isAscii(atom) ? this.#ascii : this.#other).itemsByAtom, atom, item);
    }
  }

  #hasOtherClauses(item: number, text: string): boolean {
    return (this.#items[item] ?? NONE).every((clause, at) => at === 0 || clause.some((atom) => text.includes(atom)));
  }

  /** The items' numbers, in order. */
  find(text: string): readonly number[] {
    const lower = text.toLowerCase();
    const met = this.#ascii.itemsIn(lower).concat(isAscii(lower) ? NONE : this.#other.itemsIn(lower));
    if (met.length === 0) return NONE;
    return [...new Set(met)]
      .filter((item) => this.#hasOtherClauses(item, lower))
      .sort((first, second) => first - second);
  }
}
