import { holds, type Mask, type MaskGrade, type Masks } from './masks.ts';
import type { Pattern } from './patterns.ts';

/** Mode 1: the patterns that a union newly holds with the candidate. */
export function newlyHeld(patterns: readonly Pattern[], union: Mask, candidate: Mask): Pattern[] {
  return patterns.filter(({ mask }) => holds(union | candidate, mask) && !holds(union, mask));
}

/** Skills with the same masks. A set has at most a few hundred, however many skills it has. */
export interface Group<T> extends Masks {
  readonly members: readonly T[];
}

export function groupByMasks<T>(members: readonly T[], masksOf: (member: T) => Masks): Group<T>[] {
  const groups = new Map<number, Masks & { members: T[] }>();
  for (const member of members) {
    const { structural, open } = masksOf(member);
    const key = (structural << 8) | open;
    const group = groups.get(key);
    if (group) group.members.push(member);
    else groups.set(key, { structural, open, members: [member] });
  }
  return [...groups.values()];
}

/** Skills that can stand in for each other in a pattern's routes. */
export interface Slot<T> {
  /** What each supplies of the pattern at the grade, and which of that is open. */
  readonly supplies: Mask;
  readonly open: Mask;
  readonly candidate: boolean;
  readonly groups: readonly Group<T>[];
}

/** Routes of one shape: any choice of one skill from each slot is a route. */
export type Family<T> = readonly Slot<T>[];

function slotsOf<T>(pattern: Mask, grade: MaskGrade, groups: readonly Group<T>[], candidate: boolean): Slot<T>[] {
  const slots: (Slot<T> & { groups: Group<T>[] })[] = [];
  for (const group of groups) {
    const supplies = group[grade] & pattern;
    if (supplies === 0) continue;
    const open = group.open & pattern;
    const slot = slots.find((known) => known.supplies === supplies && known.open === open);
    if (slot) slot.groups.push(group);
    else slots.push({ supplies, open, candidate, groups: [group] });
  }
  return slots;
}

function everyOneNeeded<T>(family: Family<T>): boolean {
  let once = 0;
  let twice = 0;
  for (const { supplies } of family) {
    twice |= once & supplies;
    once |= supplies;
  }
  return family.every(({ supplies }) => (supplies & ~twice) !== 0);
}

/** Mode 2: every route of the pattern that a candidate takes part in. The work does not grow with the set. */
export function routeFamilies<T>(
  pattern: Mask,
  grade: MaskGrade,
  candidates: readonly Group<T>[],
  installed: readonly Group<T>[],
): Family<T>[] {
  const slots = slotsOf(pattern, grade, candidates, true);
  const candidateSlots = slots.length;
  // A lone candidate that completes the pattern needs no partner.
  if (slots.some(({ supplies }) => supplies !== pattern)) slots.push(...slotsOf(pattern, grade, installed, false));
  const families: Family<T>[] = [];
  const extend = (family: Family<T>, held: Mask, from: number, to: number): void => {
    for (let at = from; at < to; at++) {
      const slot = slots[at];
      if (!slot || holds(held, slot.supplies)) continue;
      const longer = [...family, slot];
      if (!everyOneNeeded(longer)) continue;
      if ((held | slot.supplies) === pattern) families.push(longer);
      else extend(longer, held | slot.supplies, at + 1, slots.length);
    }
  };
  extend([], 0, 0, candidateSlots);
  return families;
}

export function slotSize<T>({ groups }: Slot<T>): number {
  return groups.reduce((size, { members }) => size + members.length, 0);
}

export function routeCount<T>(family: Family<T>): number {
  return family.reduce((count, slot) => count * slotSize(slot), 1);
}

/** Every choice of one from each list, lazily, starting with the first of each. */
export function* choices<T>(lists: readonly (readonly T[])[]): Generator<T[]> {
  const [first, ...rest] = lists;
  if (!first) {
    yield [];
    return;
  }
  for (const item of first) for (const others of choices(rest)) yield [item, ...others];
}
