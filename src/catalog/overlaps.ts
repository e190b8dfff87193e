import { type Entry, isStated } from './entry.ts';
import { actionKey, actionNamed } from './vocabulary.ts';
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
  for (const entry of entries) {
    const key = keyFor(entry);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(entry);
  }
  return [...groups.values()];
}

const actionOf = ({ action }: Entry): string => action?.value ?? ANY_ACTION;
const exactAction = (entry: Entry): string => actionKey(actionOf(entry));
const looseAction = (entry: Entry): string => actionNamed(actionOf(entry))?.like ?? exactAction(entry);

/** Word order is free in a name, but not on either side of `to`: `csv-to-json`. */
function targetKey({ target }: Entry): string {
  const stems = keyOf(target?.value ?? '').split(' ');
  return (stems.includes('to') ? stems : stems.sort()).join('');
}

/** A stated action is taken at its word. Guessed ones join a stated one that they equal, or else those like them. */
function byAction(entries: readonly Entry[]): Entry[][] {
  const stated = new Set(entries.filter(({ action }) => isStated(action)).map(exactAction));
  return groupBy(entries, (entry) => (stated.has(exactAction(entry)) ? exactAction(entry) : `~${looseAction(entry)}`));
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
  return groupBy(comparable, targetKey).flatMap(byAction).flatMap(overlapOf);
}
