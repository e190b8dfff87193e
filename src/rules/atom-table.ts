import { append } from '../extract/catalog/multimap.ts';

/** Literal texts in lower case, one of which is in every match. */
export type Clause = readonly string[];

/** Shorter atoms are in nearly every text. */
export const ATOM_BYTES = 4;
export const CLAUSES_KEPT = 4;
export const SLOT_BITS = 17;
const SHARING_COST = 12;
const COMMON_FIRST = ' etaisonrlcdpumhgfbyvwkxjqz';

/** `keyEnd` is the last of the bytes that it is looked up by. An item's clauses count from `item × CLAUSES_KEPT`. */
type PackedAtom = [text: string, keyEnd: number, ...clauses: number[]];

/** What an AtomIndex searches with. Plain data, so that it is made at build time. */
export interface AtomTable {
  readonly clauseCounts: readonly number[];
  readonly slots: readonly number[];
  /** For each of the slots. */
  readonly atoms: readonly (readonly PackedAtom[])[];
}

export function slotOf(fourBytes: number): number {
  return Math.imul(fourBytes, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

function rarity(key: Buffer): number {
  return key.reduce(
    (sum, byte) => sum + (byte > 127 ? byte & 15 : COMMON_FIRST.indexOf(String.fromCharCode(byte)) & 31),
    0,
  );
}

function keysOf(text: string): Buffer[] {
  const bytes = Buffer.from(text);
  return Array.from({ length: bytes.length - ATOM_BYTES + 1 }, (_, at) => bytes.subarray(at, at + ATOM_BYTES));
}

/** Picks the four bytes of an atom that are likely to be rarest in a text: rare letters, which few other atoms share. */
function keyPicker(texts: readonly string[]): (text: string) => number {
  const uses = new Map<number, number>();
  for (const key of texts.flatMap(keysOf)) uses.set(key.readInt32BE(), (uses.get(key.readInt32BE()) ?? 0) + 1);
  return (text: string): number => {
    const scores = keysOf(text).map((key) => rarity(key) - SHARING_COST * Math.log2(uses.get(key.readInt32BE()) ?? 1));
    return scores.indexOf(Math.max(...scores));
  };
}

/** Every item has from one to CLAUSES_KEPT clauses. */
export function atomTable(items: readonly (readonly Clause[])[]): AtomTable {
  const byText = new Map<string, number[]>();
  for (const [item, clauses] of items.entries()) {
    for (const [at, clause] of clauses.entries())
      for (const text of clause) append(byText, text, item * CLAUSES_KEPT + at);
  }
  const keyStart = keyPicker([...byText.keys()]);
  const bySlot = new Map<number, PackedAtom[]>();
  for (const [text, clauses] of byText) {
    const bytes = Buffer.from(text);
    const start = keyStart(text);
    append<number, PackedAtom>(bySlot, slotOf(bytes.readInt32BE(start)), [text, start + ATOM_BYTES - 1, ...clauses]);
  }
  return { clauseCounts: items.map(({ length }) => length), slots: [...bySlot.keys()], atoms: [...bySlot.values()] };
}
