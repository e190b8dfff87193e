import type { MaskGrade } from '../compose/masks.ts';
import { type Family, type Group, groupByMasks, routeCount, routeFamilies } from '../compose/modes.ts';
import type { Pattern } from '../compose/patterns.ts';
import type { Member } from '../gate/member.ts';
import { ruleOnMaskRoute } from '../policy/route-levels.ts';
import type { Corpus, Subject } from './corpus.ts';
import { sum } from './statistics.ts';
import type { Basis } from './vocabulary.ts';

export type Pair = readonly [Subject, Subject];

/** The pairs that complete one pattern. None is both in a family and listed. */
export interface PatternHits {
  readonly pattern: Pattern;
  readonly count: number;
  /** Any skill of a family's first slot makes a hit with any of its second. */
  readonly families: readonly Family<Subject>[];
  readonly linked: readonly Pair[];
}

export interface Hits {
  /** The skills that are not flagged alone, and their number. */
  readonly pool: readonly Group<Subject>[];
  readonly safe: number;
  readonly pairs: number;
  /** The pairs of the pool that complete some pattern. */
  readonly candidates: number;
  readonly byPattern: readonly PatternHits[];
}

function gatingFamilies({ law }: Corpus, pattern: Pattern, groups: readonly Group<Subject>[]): Family<Subject>[] {
  const gatingAt = (grade: MaskGrade): Family<Subject>[] =>
    routeFamilies(pattern.mask, grade, groups, []).filter((family) => {
      const open = family.reduce((union, slot) => union | slot.open, 0);
      // A route has one grade.
      if (grade === 'structural' && open === pattern.mask) return false;
      const route = { pattern, skills: family.length, open, openFromNewcomers: open };
      return ruleOnMaskRoute({ ...route, accepted: false, newlyHeld: true, prose: false }, law.policy).level !== 'INFO';
    });
  return [...gatingAt('open'), ...gatingAt('structural')];
}

/** Mode 2's routes of this many skills. */
function familiesOf(
  corpus: Corpus,
  basis: Basis,
  pattern: Pattern,
  groups: readonly Group<Subject>[],
  skills: number,
): Family<Subject>[] {
  if (basis === 'linked') return [];
  const families =
    basis === 'default' ? gatingFamilies(corpus, pattern, groups) : routeFamilies(pattern.mask, basis, groups, []);
  return families.filter(({ length }) => length === skills);
}

/** The skills that are not flagged alone, by their masks. */
function safeAlone(corpus: Corpus, basis: Basis): Group<Subject>[] {
  const linkedAlone = new Set(corpus.traces.flatMap(({ owners }) => (owners.length === 1 ? owners : [])));
  const groups = groupByMasks(
    corpus.subjects.filter(
      ({ member, hasFinding }) => !linkedAlone.has(member) && !(basis === 'default' && hasFinding),
    ),
    (subject) => subject,
  );
  const lone = corpus.law.patterns.flatMap((pattern) => familiesOf(corpus, basis, pattern, groups, 1));
  const flagged = new Set(lone.flat().flatMap((slot) => slot.groups));
  return groups.filter((group) => !flagged.has(group));
}

/** Which pairs of groups some families join. It is as large as the masks are varied, whatever the number of skills. */
class GroupPairs {
  /** The pairs of skills in them, each once. */
  readonly size: number = 0;
  readonly #places: ReadonlyMap<Group<Subject>, number>;
  readonly #joined: Uint8Array;

  constructor(groups: readonly Group<Subject>[], families: readonly Family<Subject>[]) {
    this.#places = new Map(groups.map((group, at) => [group, at]));
    this.#joined = new Uint8Array(groups.length ** 2);
    for (const [left, right] of families) {
      for (const first of left?.groups ?? []) {
        for (const second of right?.groups ?? []) {
          const cell = this.#cell(first, second);
          if (!this.#joined[cell]) this.size += first.members.length * second.members.length;
          this.#joined[cell] = 1;
        }
      }
    }
  }

  has(first: Group<Subject>, second: Group<Subject>): boolean {
    return this.#joined[this.#cell(first, second)] === 1;
  }

  #cell(first: Group<Subject>, second: Group<Subject>): number {
    const [row = 0, column = 0] = [this.#places.get(first), this.#places.get(second)];
    return Math.min(row, column) * this.#places.size + Math.max(row, column);
  }
}

/** Flags skills alone, and finds the pairs of the rest that complete each pattern, without visiting a pair. */
export function findHits(whole: Corpus, basis: Basis): Hits {
  const corpus = basis === 'linked' || basis === 'default' ? whole : { ...whole, traces: [] };
  const groups = safeAlone(corpus, basis);
  const safe = sum(groups.map(({ members }) => members.length));
  const traced = new Set(corpus.traces.flatMap(({ owners }) => owners));
  const seats = new Map<Member, { subject: Subject; group: Group<Subject> }>();
  for (const group of groups) {
    for (const subject of group.members) if (traced.has(subject.member)) seats.set(subject.member, { subject, group });
  }

  const linkedBeyond = (joined: GroupPairs, pattern?: Pattern): Pair[] => {
    const pairs = new Map<string, Pair>();
    for (const trace of corpus.traces) {
      const [first, second] = trace.owners.map((owner) => seats.get(owner));
      if (!first || !second || (pattern && trace.pattern !== pattern) || joined.has(first.group, second.group))
        continue;
      pairs.set([first.subject.path, second.subject.path].sort().join('\0'), [first.subject, second.subject]);
    }
    return [...pairs.values()];
  };

  const byPattern = corpus.law.patterns.map((pattern): PatternHits => {
    const families = familiesOf(corpus, basis, pattern, groups, 2);
    const linked = linkedBeyond(new GroupPairs(groups, families), pattern);
    const count = sum(families.map(routeCount)) + linked.length;
    return { pattern, count, families, linked };
  });
  const joined = new GroupPairs(
    groups,
    byPattern.flatMap(({ families }) => families),
  );
  return {
    pool: groups,
    safe,
    pairs: safe < 2 ? 0 : (safe * (safe - 1)) / 2,
    candidates: joined.size + linkedBeyond(joined).length,
    byPattern,
  };
}
