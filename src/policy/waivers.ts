import { bitOf, holds, type Mask, type MaskGrade } from '../compose/masks.ts';
import type { Pattern } from '../compose/patterns.ts';
import type { Summary } from '../compose/summary.ts';
import { isWithin } from '../core/paths.ts';
import { type Level, rank } from '../core/vocabulary.ts';
import { type Grant, hasExpired, pathsOf, type Supplier, skillsOf, type Waiver, waiverKey } from './ledger.ts';
import type { Policy } from './policy.ts';

/** The waiver that covers an item. A waived item is still listed and counted, and does not gate. */
export interface WaivedBy {
  readonly id: string;
  readonly reason: string;
  readonly expires?: string | undefined;
}

export interface StaleWaiver extends WaivedBy {
  readonly cause: 'expired' | 'unused';
  /** The policy file that holds it; absent for one that `allow` recorded. */
  readonly file?: string;
}

/** A skill as waivers know it. */
export interface Holder {
  readonly name: string;
  /** Where it is installed, or would be. */
  readonly home: string;
  readonly origin: string;
  readonly summary: Summary;
}

/** The user has accepted a pattern for a set. */
export interface Acceptance {
  readonly by: WaivedBy;
  /** The key of the stored waiver; absent for one from a policy file. */
  readonly stored?: string;
  /** Whether what this skill supplies is what the user saw. */
  covers(holder: Holder): boolean;
}

/** A finding or a route. */
interface Item {
  readonly id: string;
  readonly fingerprint: string;
  readonly level: Level;
}

type Written = Policy['waivers'][number];
type Entry = Waiver | Written;

function describe(entry: Entry): WaivedBy {
  const id =
    'ids' in entry ? entry.ids[0] : (entry.id ?? `${entry.rule ?? entry.pattern}:${entry.skill ?? entry.skills}`);
  return { id, reason: entry.reason, expires: entry.expires };
}

/** A grant as a policy file holds it, free of this machine's paths. */
export function writtenWaiver({ scope, fingerprint }: Grant): Pick<Written, 'id' | 'pattern' | 'grade' | 'skills'> {
  if (scope.kind !== 'pattern') return { id: fingerprint };
  return { pattern: scope.name, ...(scope.grade === 'structural' && { grade: scope.grade }), skills: skillsOf(scope) };
}

/** A waiver for an open pattern covers the structural one too, and not the other way round. */
function accepts(entry: Entry, pattern: Pattern, grade: MaskGrade): boolean {
  const waived = 'ids' in entry ? entry.scope : { name: entry.pattern, grade: entry.grade };
  return waived.name === pattern.id && !(grade === 'open' && 'grade' in waived && waived.grade === 'structural');
}

function suppliersOf({ scope }: Waiver): Map<string, Supplier> {
  return new Map(scope.kind === 'pattern' ? scope.suppliers.map((entry) => [entry.path, entry]) : []);
}

/** What a skill supplies of a pattern under a stored waiver, and whether that is what the user saw. */
function standing(
  recorded: ReadonlyMap<string, Supplier>,
  pattern: Pattern,
  grade: MaskGrade,
): (holder: Holder) => { supplies: Mask; same: boolean } {
  return ({ home, origin, summary }) => {
    const seen = recorded.get(home);
    let supplies = 0;
    let same = seen !== undefined;
    for (const capability of seen ? pattern.capabilities : []) {
      if (!(summary[grade] & bitOf(capability))) continue;
      const unchanged = seen?.behaviour[capability] === summary.behaviour[capability];
      same &&= unchanged;
      // A new version of the same skill keeps its place in the waiver; a stranger at its path does not.
      if (unchanged || (seen?.behaviour[capability] && seen.origin === origin)) supplies |= bitOf(capability);
    }
    return { supplies, same };
  };
}

/** The waivers in force for one check, and which of them it used. */
export class Waivers {
  readonly #all: readonly Entry[];
  readonly #byId = new Map<string, Entry>();
  readonly #byRule = new Map<string, Entry>();
  /** Each with its recorded suppliers by path, listed once, since a scan asks about every skill in turn. */
  readonly #patterns = new Map<Entry, ReadonlyMap<string, Supplier>>();
  readonly #used = new Set<Entry>();

  constructor(stored: readonly Waiver[], written: readonly Written[]) {
    this.#all = [...stored, ...written];
    for (const entry of this.#all.filter((waiver) => !hasExpired(waiver))) {
      if ('ids' in entry) {
        if (entry.scope.kind === 'pattern') this.#patterns.set(entry, suppliersOf(entry));
        else this.#byId.set(entry.ids[0], entry);
      } else if (entry.id) this.#byId.set(entry.id, entry);
      else if (entry.rule) this.#byRule.set(`${entry.rule} ${entry.skill}`, entry);
      else this.#patterns.set(entry, new Map());
    }
  }

  /** A recorded waiver holds up to the level that the user saw: the same line can move from prose into a script. */
  forItem({ id, fingerprint, level }: Item): WaivedBy | undefined {
    const entries = [this.#byId.get(id), this.#byId.get(fingerprint)];
    return this.#use(entries.find((entry) => entry && (!('ids' in entry) || rank(level) <= rank(entry.level))));
  }

  forFinding(item: Item, rule: string, skill: string): WaivedBy | undefined {
    return this.forItem(item) ?? this.#use(this.#byRule.get(`${rule} ${skill}`));
  }

  /** A pattern is accepted while the skills that a waiver names still complete it in this set. */
  acceptance(pattern: Pattern, grade: MaskGrade, set: readonly Holder[]): Acceptance | undefined {
    const found = [...this.#patterns].flatMap(([entry, recorded]): Acceptance[] => {
      if (!accepts(entry, pattern, grade)) return [];
      const standingOf =
        'ids' in entry
          ? standing(recorded, pattern, grade)
          : ({ name, summary }: Holder) =>
              entry.skills?.includes(name) ? { supplies: summary[grade], same: true } : { supplies: 0, same: false };
      const supplied = set.reduce((union, holder) => union | standingOf(holder).supplies, 0);
      if (!holds(supplied, pattern.mask)) return [];
      this.#used.add(entry);
      return [
        {
          by: describe(entry),
          ...('ids' in entry && { stored: waiverKey(entry) }),
          covers: (holder) => standingOf(holder).same,
        },
      ];
    });
    const [first] = found;
    return first && { ...first, covers: (holder) => found.some(({ covers }) => covers(holder)) };
  }

  /** After an audit of these folders: the waivers about them that have expired, or that cover nothing any more. */
  stale(roots: readonly string[]): StaleWaiver[] {
    const audited = (path: string): boolean => roots.some((root) => isWithin(root, path));
    return this.#all
      .filter((entry) => !this.#used.has(entry))
      .filter((entry) => !('ids' in entry) || pathsOf(entry.scope).every(audited))
      .map((entry) => ({
        ...describe(entry),
        cause: hasExpired(entry) ? 'expired' : 'unused',
        ...('file' in entry && { file: entry.file }),
      }));
  }

  #use(entry: Entry | undefined): WaivedBy | undefined {
    if (!entry) return undefined;
    this.#used.add(entry);
    return describe(entry);
  }
}
