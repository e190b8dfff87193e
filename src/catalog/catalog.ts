import { resolveSet } from '../agents/sets.ts';
import type { SetKey, SkillSet } from '../agents/types.ts';
import { realPath } from '../core/paths.ts';
import type { LeftOut } from '../gate/report.ts';
import type { Gate } from '../gate/types.ts';
import { whyLeftOut } from './attenuate.ts';
import type { Fault } from './declared.ts';
import { type Entry, entryOf } from './entry.ts';
import type { SystemLevel } from './levels.ts';
import { matches, type Query } from './lookup.ts';
import { type Overlap, overlapsIn } from './overlaps.ts';

export interface CatalogQuery extends Query {
  readonly level?: SystemLevel | undefined;
}

export interface Problem extends Fault {
  readonly skill: string;
  readonly path: string;
}

/** What `--format json` prints. */
export interface Catalog {
  readonly command: 'catalog';
  readonly query: CatalogQuery;
  readonly sets: readonly { readonly title: string; readonly members: readonly string[] }[];
  /** How many skills there are, before the query. */
  readonly total: number;
  readonly skills: readonly Omit<Entry, 'faults'>[];
  readonly overlaps: readonly Overlap[];
  /** Skills that fit the rest of the query, but that the level does not see. */
  readonly leftOut: readonly LeftOut[];
  readonly problems: readonly Problem[];
  readonly notices: readonly string[];
}

function compare(first: string = '\uffff', second: string = '\uffff'): number {
  return Number(first > second) - Number(first < second);
}

function byTarget(a: Entry, b: Entry): number {
  return (
    compare(a.target?.value, b.target?.value) || compare(a.action?.value, b.action?.value) || compare(a.name, b.name)
  );
}

/** The entries of each set. A skill that is linked into several agents' folders is one entry. */
async function entriesOf(gate: Gate, sets: readonly SkillSet[]): Promise<Entry[][]> {
  const loaded = new Map(sets.flatMap(({ skills }) => skills).map((skill) => [skill.path, skill]));
  const byPlace = new Map<string, Entry>();
  const byPath = new Map<string, Entry>();
  for (const skill of await gate.label([...loaded.keys()])) {
    const place = sets.length > 1 ? realPath(skill.path) : skill.path;
    const entry = byPlace.get(place) ?? entryOf({ ...skill, name: loaded.get(skill.path)?.name ?? skill.name });
    byPlace.set(place, entry);
    byPath.set(skill.path, entry);
  }
  return sets.map(({ skills }) => skills.flatMap(({ path }) => byPath.get(path) ?? []).sort(byTarget));
}

/** Sets that share skills share overlaps: each is listed once. Stated ones come first, then the largest. */
function distinct(overlaps: readonly Overlap[]): Overlap[] {
  const byMembers = new Map(
    overlaps.map((overlap) => [
      overlap.skills
        .map(({ path }) => path)
        .sort()
        .join('\0'),
      overlap,
    ]),
  );
  return [...byMembers.values()].sort(
    (a, b) => Number(a.inferred) - Number(b.inferred) || b.skills.length - a.skills.length,
  );
}

export async function buildCatalog(gate: Gate, keys: readonly SetKey[], query: CatalogQuery): Promise<Catalog> {
  const sets = keys.map(resolveSet);
  const members = await entriesOf(gate, sets);
  const entries = [...new Set(members.flat())].sort(byTarget);
  const shown = new Set<Entry>();
  const leftOut: LeftOut[] = [];
  for (const entry of entries.filter((candidate) => matches(candidate, query))) {
    const reason = query.level && whyLeftOut(entry, query.level);
    if (reason) leftOut.push({ name: entry.name, path: entry.path, ...reason });
    else shown.add(entry);
  }
  return {
    command: 'catalog',
    query,
    sets: sets.map(({ title }, at) => ({ title, members: members[at]?.map(({ path }) => path) ?? [] })),
    total: entries.length,
    skills: [...shown].map(({ faults: _, ...listed }) => listed),
    overlaps: distinct(members.flatMap((set) => overlapsIn(set.filter((entry) => shown.has(entry))))),
    leftOut,
    problems: entries.flatMap(({ name, path, faults }) => faults.map((fault) => ({ skill: name, path, ...fault }))),
    notices: [...new Set([...gate.policy.notices, ...sets.flatMap(({ notices }) => notices)])],
  };
}
