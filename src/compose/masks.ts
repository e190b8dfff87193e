import { CAPABILITIES, type Capability } from '../core/vocabulary.ts';

/** A set of capabilities, one bit each. */
export type Mask = number;

export function bitOf(capability: Capability): Mask {
  return 1 << CAPABILITIES.indexOf(capability);
}

export function maskOf(capabilities: Iterable<Capability>): Mask {
  let mask = 0;
  for (const capability of capabilities) mask |= bitOf(capability);
  return mask;
}

export function holds(mask: Mask, wanted: Mask): boolean {
  return (mask & wanted) === wanted;
}

/** The grades that masks decide. A link is traced, not computed from masks. */
export type MaskGrade = 'structural' | 'open';

export type Masks = Readonly<Record<MaskGrade, Mask>>;

export function unionOf(all: Iterable<Masks>): Masks {
  let structural = 0;
  let open = 0;
  for (const masks of all) {
    structural |= masks.structural;
    open |= masks.open;
  }
  return { structural, open };
}
