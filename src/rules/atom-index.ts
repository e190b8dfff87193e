import { type AtomTable, CLAUSES_KEPT, SLOT_BITS, slotOf } from './atom-table.ts';

interface Atom {
  readonly bytes: Uint8Array;
  readonly keyEnd: number;
  readonly clauses: readonly number[];
}

const NONE: readonly never[] = [];
let scratch = Buffer.allocUnsafe(1 << 16);

function standsAt(atom: Uint8Array, text: Uint8Array, start: number, end: number): boolean {
  if (start < 0 || start + atom.length > end) return false;
  for (let at = 0; at < atom.length; at++) if (atom[at] !== text[start + at]) return false;
  return true;
}

/**
 * Finds the items that have an atom of each of their clauses in a text, in one pass. An RE2 set of this many literals
 * takes longer to build than a skill takes to check, and is several times slower on short texts.
 */
export class AtomIndex {
  readonly #table: AtomTable;
  /** A bit for each slot that holds an atom. It is read at every byte, so it has to fit the processor's cache. */
  readonly #taken = new Uint8Array((1 << SLOT_BITS) / 8);
  readonly #bySlot = new Map<number, readonly Atom[]>();
  /** For each item, the clauses met in the search that last met one, as bits. */
  readonly #met: Uint8Array;
  readonly #lastSearch: Float64Array;
  #search = 0;

  constructor(table: AtomTable) {
    this.#table = table;
    this.#met = new Uint8Array(table.clauseCounts.length);
    this.#lastSearch = new Float64Array(table.clauseCounts.length);
    for (const slot of table.slots) this.#taken[slot >> 3] = (this.#taken[slot >> 3] as number) | (1 << (slot & 7));
  }

  #unpack(slot: number): readonly Atom[] {
    const packed = this.#table.atoms[this.#table.slots.indexOf(slot)] ?? [];
    const atoms = packed.map(([text, keyEnd, ...clauses]) => ({ bytes: Buffer.from(text), keyEnd, clauses }));
    this.#bySlot.set(slot, atoms);
    return atoms;
  }

  #meet({ clauses }: Atom, found: number[]): void {
    for (const clause of clauses) {
      const item = Math.floor(clause / CLAUSES_KEPT);
      const before = this.#lastSearch[item] === this.#search ? (this.#met[item] as number) : 0;
      const met = before | (1 << (clause % CLAUSES_KEPT));
      this.#lastSearch[item] = this.#search;
      this.#met[item] = met;
      if (met !== before && met + 1 === 1 << (this.#table.clauseCounts[item] as number)) found.push(item);
    }
  }

  #scan(text: Uint8Array, end: number, found: number[]): void {
    const taken = this.#taken;
    for (let at = 0, window = 0; at < end; at++) {
      window = (window << 8) | (text[at] as number);
      const slot = slotOf(window);
      if (((taken[slot >> 3] as number) & (1 << (slot & 7))) === 0) continue;
      for (const atom of this.#bySlot.get(slot) ?? this.#unpack(slot))
        if (standsAt(atom.bytes, text, at - atom.keyEnd, end)) this.#meet(atom, found);
    }
  }

  /** The items' numbers, in order. */
  find(text: string): readonly number[] {
    const lower = text.toLowerCase();
    if (scratch.length < 3 * lower.length) scratch = Buffer.allocUnsafe(3 * lower.length);
    const found: number[] = [];
    this.#search++;
    this.#scan(scratch, scratch.write(lower), found);
    return found.length === 0 ? NONE : found.sort((first, second) => first - second);
  }
}
