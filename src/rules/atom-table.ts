import { append } from '../extract/catalog/multimap.ts';

/** Literal texts in lower case, one of which is in every match. */
export type Clause = readonly string[];

/** Shorter atoms are in nearly every text. */
export const ATOM_BYTES = 4;
export const CLAUSES_KEPT = 4;
export const SLOT_BITS = 17;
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

/** Where the rarest four bytes start. */
function keyStart(bytes: Buffer): number {
  const rarities = Array.from({ length: bytes.length - ATOM_BYTES + 1 }, (_, at) =>
    rarity(bytes.subarray(at, at + ATOM_BYTES)),
  );
  return rarities.indexOf(Math.max(...rarities));
}

/** Every item has from one to CLAUSES_KEPT clauses. */
export function atomTable(items: readonly (readonly Clause[])[]): AtomTable {
  const byText = new Map<string, number[]>();
  for (const [item, clauses] of items.entries()) {
    for (const [at, clause] of clauses.entries())
      for (const text of clause) append(byText, text, item * CLAUSES_KEPT + at);
  }
  const bySlot = new Map<number, PackedAtom[]>();
  for (const [text, clauses] of byText) {
    const bytes = Buffer.from(text);
    const start = keyStart(bytes);
    append<number, PackedAtom>(bySlot, slotOf(bytes.readInt32BE(start)), [text, start + ATOM_BYTES - 1, ...clauses]);
  }
  return { clauseCounts: items.map(({ length }) => length), slots: [...bySlot.keys()], atoms: [...bySlot.values()] };
}
