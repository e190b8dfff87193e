import { GRADES, type Level, rank } from '../core/vocabulary.ts';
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
  readonly skill: SkillReport;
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

export function gates({ level, waived }: { readonly level: Level; readonly waived?: WaivedBy | undefined }): boolean {
  return level !== 'INFO' && !waived;
}

export function pathsOf(route: RouteReport): string[] {
  return [...new Set(route.evidence.map(({ path }) => path))];
}

function findingConcerns(skill: SkillReport): FindingConcern[] {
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
    rank(b.level) - rank(a.level) ||
    GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade) ||
    (a.grade === 'linked' ? 0 : capabilitiesOf(b).size - capabilitiesOf(a).size)
  );
}

function routeConcerns({ routes, sets }: Report): RouteConcern[] {
  const groups = new Map(
    sets.flatMap(({ patterns }) =>
      patterns.flatMap((group) => (group.grade === 'linked' ? [] : group.routeIds.map((id) => [id, group] as const))),
    ),
  );
  const concerns: RouteConcern[] = [];
  const bySkills = new Map<string, RouteConcern[]>();
  const byGroup = new Map<PatternReport, RouteConcern>();
  // One id waives a whole pattern in its set.
  const identified = new Set<PatternReport>();
  for (const route of routes.toSorted(strongestFirst)) {
    const { pattern, level, waived } = route;
    const group = groups.get(route.id);
    const ids = group && identified.has(group) ? [] : [route.id];
    if (group) identified.add(group);
    const cast = pathsOf(route).sort().join('\0');
    const peers = bySkills.get(cast) ?? [];
    const host = peers.find((peer) => contains(peer.route, route));
    if (host) {
      if (gates(route)) host.ids.push(...ids);
      if (pattern !== host.title && !host.folded.includes(pattern)) host.folded.push(pattern);
    } else if (!group || !byGroup.has(group)) {
      const concern: RouteConcern = { kind: 'route', title: pattern, level, waived, ids, route, folded: [], group };
      concerns.push(concern);
      peers.push(concern);
      bySkills.set(cast, peers);
      if (group) byGroup.set(group, concern);
    }
  }
  return concerns;
}

/** Worst first, and what does not gate last. At one level: traced data, then content, then what is only possible. */
export function concernsOf(report: Report): Concern[] {
  const weight = (concern: Concern): number => {
    const certainty = concern.kind === 'finding' ? 1 : concern.route.grade === 'linked' ? 2 : 0;
    return (gates(concern) ? 100 : 0) + rank(concern.level) * 3 + certainty;
  };
  return [...routeConcerns(report), ...report.skills.flatMap(findingConcerns)].sort((a, b) => weight(b) - weight(a));
}
