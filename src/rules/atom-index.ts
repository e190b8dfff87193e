import { ATOM_BYTES, type Clause } from './atoms.ts';

const SLOT_BITS = 17;
const COMMON_FIRST = ' etaisonrlcdpumhgfbyvwkxjqz';
const RARITY = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte > 127 ? byte & 15 : COMMON_FIRST.indexOf(String.fromCharCode(byte)) & 31,
);

interface Entry<Item> {
  readonly item: Item;
  readonly order: number;
  /** The clauses, a bit for each. */
  readonly wanted: number;
  met: number;
  lastSearch: number;
}

interface Atom<Item> {
  readonly bytes: Uint8Array;
  /** The index of the last byte of its key. */
  readonly keyEnd: number;
  readonly clauses: { readonly entry: Entry<Item>; readonly bit: number }[];
  /** Another atom in the same slot. */
  readonly next: Atom<Item> | undefined;
}

function slotOf(fourBytes: number): number {
  return Math.imul(fourBytes, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

/** An atom is looked up by its rarest four bytes. */
function keyOf(bytes: Uint8Array): { slot: number; keyEnd: number } {
  const best = { slot: 0, keyEnd: 0 };
  for (let at = 0, window = 0, rarity = 0, most = -1; at < bytes.length; at++) {
    rarity += (RARITY[bytes[at] as number] as number) - (at < ATOM_BYTES ? 0 : (RARITY[window >>> 24] as number));
    window = (window << 8) | (bytes[at] as number);
    if (at < ATOM_BYTES - 1 || rarity <= most) continue;
    most = rarity;
    best.slot = slotOf(window);
    best.keyEnd = at;
  }
  return best;
}

function standsAt(atom: Uint8Array, text: Uint8Array, start: number, end: number): boolean {
  if (start < 0 || start + atom.length > end) return false;
  for (let at = 0; at < atom.length; at++) if (atom[at] !== text[start + at]) return false;
  return true;
}

const NONE: readonly never[] = [];
let scratch = Buffer.allocUnsafe(1 << 16);

/**
 * Finds the items that have an atom of each of their clauses in a text, in one pass. An RE2 set of this many literals
 * takes longer to build than a skill takes to check, and is several times slower on short texts.
 */
export class AtomIndex<Item> {
  /** A bit for each slot that holds an atom. It is read at every byte, so it has to fit the processor's cache. */
  readonly #taken = new Uint8Array((1 << SLOT_BITS) / 8);
  readonly #bySlot = new Map<number, Atom<Item>>();
  #search = 0;

  /** Every item has a clause. */
  constructor(items: readonly (readonly [Item, readonly Clause[]])[]) {
    const byText = new Map<string, Atom<Item>>();
    items.forEach(([item, clauses], order) => {
      const entry = { item, order, wanted: (1 << clauses.length) - 1, met: 0, lastSearch: 0 };
      clauses.forEach((clause, at) => {
        for (const text of clause) {
          const atom = byText.get(text) ?? this.#add(Buffer.from(text));
          byText.set(text, atom);
          atom.clauses.push({ entry, bit: 1 << at });
        }
      });
    });
  }

  #add(bytes: Uint8Array): Atom<Item> {
    const { slot, keyEnd } = keyOf(bytes);
    const atom = { bytes, keyEnd, clauses: [], next: this.#bySlot.get(slot) };
    this.#bySlot.set(slot, atom);
    this.#taken[slot >> 3] = (this.#taken[slot >> 3] as number) | (1 << (slot & 7));
    return atom;
  }

  #meet({ clauses }: Atom<Item>, found: Entry<Item>[]): void {
    for (const { entry, bit } of clauses) {
      const before = entry.lastSearch === this.#search ? entry.met : 0;
      entry.lastSearch = this.#search;
      entry.met = before | bit;
      if (entry.met === entry.wanted && before !== entry.wanted) found.push(entry);
    }
  }

  #scan(text: Uint8Array, end: number, found: Entry<Item>[]): void {
    const taken = this.#taken;
    for (let at = 0, window = 0; at < end; at++) {
      window = (window << 8) | (text[at] as number);
      const slot = slotOf(window);
      if (((taken[slot >> 3] as number) & (1 << (slot & 7))) === 0) continue;
      for (let atom = this.#bySlot.get(slot); atom; atom = atom.next)
        if (standsAt(atom.bytes, text, at - atom.keyEnd, end)) this.#meet(atom, found);
    }
  }

  /** In their given order. */
  find(text: string): readonly Item[] {
    const lower = text.toLowerCase();
    if (scratch.length < 3 * lower.length) scratch = Buffer.allocUnsafe(3 * lower.length);
    const found: Entry<Item>[] = [];
    this.#search++;
    this.#scan(scratch, scratch.write(lower), found);
    if (found.length === 0) return NONE;
    return found.sort((first, second) => first.order - second.order).map(({ item }) => item);
  }
}
