import { addTo, alikeFinder, borneOutIn } from './alike.ts';
import { type Entry, isStated } from './entry.ts';
import { actionKey, actionNamed, isKnownTarget } from './vocabulary.ts';
import { keyOf } from './words.ts';

/** Skills with one action on one target. A group, since its pairs would grow as its square. */
export interface Overlap {
  readonly action: string;
  readonly target: string;
  /** Some member's action or target is a guess. */
  readonly inferred: boolean;
  readonly skills: readonly Pick<Entry, 'name' | 'path'>[];
}

/** What a skill is taken to do when nothing says. */
const ANY_ACTION = 'manage';

function groupBy(entries: readonly Entry[], keyFor: (entry: Entry) => string): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) addTo(groups, keyFor(entry), entry);
  return [...groups.values()];
}

const actionOf = ({ action }: Entry): string => action?.value ?? ANY_ACTION;
const targetStems = ({ target }: Entry): string[] => keyOf(target?.value ?? '').split(' ');
const exactAction = (entry: Entry): string => actionKey(actionOf(entry));
const looseAction = (entry: Entry): string => actionNamed(actionOf(entry))?.like ?? exactAction(entry);

/** Word order is free in a name, but not on either side of `to`: `csv-to-json`. */
function targetKey(entry: Entry): string {
  const stems = targetStems(entry);
  return (stems.includes('to') ? stems : stems.sort()).join('');
}

/** A stated action is taken at its word. Guessed ones join a stated one that they equal, or else those like them. */
function byAction(entries: readonly Entry[]): Entry[][] {
  const stated = new Set(entries.filter(({ action }) => isStated(action)).map(exactAction));
  return groupBy(entries, (entry) => (stated.has(exactAction(entry)) ? exactAction(entry) : `~${looseAction(entry)}`));
}

/** Parts from a group those that only a word of their name put there. */
function withoutChance(group: Entry[]): Entry[][] {
  if (group.length < 2 || group.some(({ target }) => isKnownTarget(target?.value ?? '') || isStated(target)))
    return [group];
  const isBorneOut = borneOutIn(group);
  return groupBy(group, (entry) => (isBorneOut(entry) ? '' : entry.path));
}

/** `cloud-queues` and `cloud-tables` are described alike, and their names say that they differ. */
function areSiblings(first: Entry, second: Entry): boolean {
  const [ours, theirs] = [targetStems(first), targetStems(second)];
  const shared = ours.filter((stem) => theirs.some((other) => other.startsWith(stem) || stem.startsWith(other))).length;
  return shared > 0 && shared < Math.min(ours.length, theirs.length);
}

function mayDoTheSame(first: Entry, second: Entry): boolean {
  if (looseAction(first) !== looseAction(second)) return false;
  return first.description === second.description || !areSiblings(first, second);
}

/** A skill whose name matched no other's joins the group of one that is described alike. */
function joinAlike(groups: readonly Entry[][]): Entry[][] {
  const guessed = groups.flat().filter(({ action, target }) => !isStated(action) && !isStated(target));
  const alikeTo = alikeFinder(guessed, mayDoTheSame);
  const groupOf = new Map(groups.flatMap((group) => group.map((entry) => [entry, group])));
  for (const entry of guessed) {
    const own = groupOf.get(entry);
    const other = own?.length === 1 ? alikeTo(entry) : undefined;
    const joined = other && groupOf.get(other);
    if (!own || !joined) continue;
    joined.push(...own.splice(0));
    groupOf.set(entry, joined);
  }
  return [...groups];
}

function overlapOf(group: readonly Entry[]): Overlap[] {
  const [first, second] = group;
  if (!first?.target || !second) return [];
  const agree = group.every((entry) => exactAction(entry) === exactAction(first));
  return [
    {
      action: agree ? actionOf(first) : looseAction(first),
      target: first.target.value,
      inferred: !group.every(({ action, target }) => isStated(action) && isStated(target)),
      skills: group.map(({ name, path }) => ({ name, path })),
    },
  ];
}

/** The overlaps among skills that one agent loads together. */
export function overlapsIn(entries: readonly Entry[]): Overlap[] {
  const comparable = entries.filter(({ target }) => target);
  return joinAlike(groupBy(comparable, targetKey).flatMap(byAction).flatMap(withoutChance)).flatMap(overlapOf);
}
