import { GRADES, type Level, rank } from '../core/vocabulary.ts';
import { gatingLevel } from '../gate/judgement.ts';
import type { FindingReport, PatternReport, Report, RouteReport, SkillReport, WaivedBy } from '../gate/report.ts';

interface Shared {
  readonly level: Level;
  /** The rule or pattern. */
  readonly title: string;
  readonly waived: WaivedBy | undefined;
  /** What `allow` needs in order to cover all of it. */
  readonly ids: string[];
}

/** One rule's findings in one skill, worst first. */
export interface FindingConcern extends Shared {
  readonly kind: 'finding';
  readonly skill: Pick<SkillReport, 'name' | 'path'>;
  readonly findings: [FindingReport, ...FindingReport[]];
}

/** A linked route, or a pattern shown by its strongest route. */
export interface RouteConcern extends Shared {
  readonly kind: 'route';
  readonly route: RouteReport;
  /** Shorter patterns on the same skills. */
  readonly folded: string[];
  /** All of the pattern's routes in the set, where this one stands for them. */
  readonly group: PatternReport | undefined;
}

/** One thing for a reader to weigh. */
export type Concern = FindingConcern | RouteConcern;

export function gates(item: Parameters<typeof gatingLevel>[0]): boolean {
  return gatingLevel(item) !== 'INFO';
}

export function pathsOf(route: RouteReport): string[] {
  return [...new Set(route.evidence.map(({ path }) => path))];
}

function castKey(route: RouteReport): string {
  return pathsOf(route).sort().join('\0');
}

export function findingConcerns(skill: Pick<SkillReport, 'name' | 'path' | 'findings'>): FindingConcern[] {
  const byRule = new Map<string, FindingConcern>();
  for (const finding of skill.findings.toSorted((a, b) => rank(b.level) - rank(a.level))) {
    const { rule, level, waived, id } = finding;
    const key = `${rule} ${gates(finding)} ${Boolean(waived)}`;
    const known = byRule.get(key);
    known?.findings.push(finding);
    known?.ids.push(id);
    if (!known) byRule.set(key, { kind: 'finding', title: rule, level, waived, ids: [id], skill, findings: [finding] });
  }
  return [...byRule.values()];
}

function capabilitiesOf(route: RouteReport): Set<string> {
  return new Set(route.evidence.map(({ capability }) => capability));
}

/** A linked route is a story of its own, so only another telling of the same lines contains it. */
function contains(longer: RouteReport, route: RouteReport): boolean {
  if (Boolean(longer.waived) !== Boolean(route.waived)) return false;
  if (GRADES.indexOf(longer.grade) < GRADES.indexOf(route.grade)) return false;
  if (route.grade === 'linked') {
    return route.evidence.every(({ path, file, line }) =>
      longer.evidence.some((step) => step.path === path && step.file === file && step.line === line),
    );
  }
  const held = capabilitiesOf(longer);
  return longer.pattern === route.pattern || [...capabilitiesOf(route)].every((capability) => held.has(capability));
}

function strongestFirst(a: RouteReport, b: RouteReport): number {
  return (
    Number(gates(b)) - Number(gates(a)) ||
    rank(b.level) - rank(a.level) ||
    GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade) ||
    (a.grade === 'linked' ? 0 : capabilitiesOf(b).size - capabilitiesOf(a).size)
  );
}

/** For each listed open or structural route, its pattern in each set that has it. */
function groupsByRoute(sets: Report['sets']): Map<string, PatternReport[]> {
  const groups = new Map<string, PatternReport[]>();
  for (const group of sets.flatMap(({ patterns }) => patterns).filter(({ grade }) => grade !== 'linked')) {
    for (const id of group.routeIds) groups.set(id, [...(groups.get(id) ?? []), group]);
  }
  return groups;
}

export function routeConcerns({ routes, sets }: Pick<Report, 'routes' | 'sets'>): RouteConcern[] {
  const groupsOf = groupsByRoute(sets);
  const concerns: RouteConcern[] = [];
  const bySkills = new Map<string, RouteConcern[]>();
  const byPattern = new Map<string, RouteConcern>();
  const identified = new Set<PatternReport>();
  for (const route of routes.toSorted(strongestFirst)) {
    const { pattern, grade, level, waived } = route;
    const groups = groupsOf.get(route.id) ?? [];
    const [group] = groups;
    // One id waives a whole pattern in its set.
    const needed = !group || groups.some((each) => !identified.has(each));
    for (const each of groups) identified.add(each);

    const cast = castKey(route);
    const peers = bySkills.get(cast) ?? [];
    const kind = `${pattern} ${grade}`;
    const host = peers.find((peer) => contains(peer.route, route)) ?? (group && byPattern.get(kind));
    if (host) {
      if (needed && gates(route) && !host.ids.includes(route.id)) host.ids.push(route.id);
      if (pattern !== host.title && !host.folded.includes(pattern)) host.folded.push(pattern);
      continue;
    }
    const concern: RouteConcern = {
      kind: 'route',
      title: pattern,
      level,
      waived,
      ids: [route.id],
      route,
      folded: [],
      group,
    };
    concerns.push(concern);
    peers.push(concern);
    bySkills.set(cast, peers);
    if (group) byPattern.set(kind, concern);
  }
  return concerns;
}

/**
 * Worst first, and what does not gate last. At one level: traced data, then content, then what is only possible, and
 * then further links between skills that already have one.
 */
export function concernsOf(report: Report): Concern[] {
  const seen = new Set<string>();
  const weigh = (concern: Concern): number => {
    const urgency = (gates(concern) ? 100 : 0) + rank(concern.level) * 4;
    if (concern.kind === 'finding') return urgency + 2;
    const key = `${concern.title}\0${castKey(concern.route)}`;
    if (seen.has(key)) return urgency;
    seen.add(key);
    return urgency + (concern.route.grade === 'linked' ? 3 : 1);
  };
  return [...routeConcerns(report), ...report.skills.flatMap(findingConcerns)]
    .map((concern) => ({ concern, weight: weigh(concern) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ concern }) => concern);
}
