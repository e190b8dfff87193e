import type { Evidence } from '../core/label.ts';
import { CAPABILITIES } from '../core/vocabulary.ts';
import type { Report, RouteReport, SkillReport } from '../gate/report.ts';

const TARGETS_NAMED = 3;

function placeOf({ file, line }: Pick<Evidence, 'file' | 'line'>): string {
  return `${file}:${line}`;
}

function capabilityChanges(before: SkillReport, after: SkillReport): string[] {
  return CAPABILITIES.flatMap((capability) => {
    const [old, now] = [before.capabilities[capability], after.capabilities[capability]];
    if (!now) return old ? [`loses ${capability}`] : [];
    if (old?.reach === 'open' && now.reach === 'fixed') return [`${capability} narrows to fixed`];
    if (old?.reach !== now.reach) {
      return [`gains ${now.reach} ${capability}${now.evidence[0] ? ` at ${placeOf(now.evidence[0])}` : ''}`];
    }
    const known = new Set(old.evidence.map(({ target }) => target));
    return now.evidence
      .filter(({ target }) => target && known.size < known.add(target).size)
      .slice(0, TARGETS_NAMED)
      .map((evidence) => `${capability} now reaches ${evidence.target} at ${placeOf(evidence)}`);
  });
}

function findingChanges(before: SkillReport, after: SkillReport): string[] {
  const known = new Set(before.findings.map(({ id }) => id));
  return after.findings
    .filter(({ id, level }) => level !== 'INFO' && !known.has(id))
    .map((finding) => `new ${finding.level} finding ${finding.rule} at ${placeOf(finding)}`);
}

/** Each pattern that the skill can be driven to complete, with its first route. */
function routesOf({ routes }: Report, { path }: SkillReport): Map<string, RouteReport> {
  const own = routes.filter(
    ({ grade, level, evidence }) =>
      (grade !== 'structural' || level !== 'INFO') && evidence.some((step) => step.path === path),
  );
  return new Map(own.toReversed().map((route) => [`${route.pattern} ${route.grade}`, route]));
}

function routeChanges(old: Map<string, RouteReport>, now: Map<string, RouteReport>, name: string): string[] {
  const gained = [...now].filter(([key]) => !old.has(key)).map(([, route]) => route);
  const remaining = new Set([...now.values()].map(({ pattern }) => pattern));
  const lost = new Set([...old.values()].map(({ pattern }) => pattern).filter((pattern) => !remaining.has(pattern)));
  return [
    ...gained.reverse().map(({ pattern, grade, skills }) => {
      const partners = skills.filter((skill) => skill !== name).join(' and ');
      return `now completes ${grade === 'linked' ? 'a linked ' : ''}${pattern} ${partners ? `with ${partners}` : 'alone'}`;
    }),
    ...[...lost].map((pattern) => `no longer completes ${pattern}`),
  ];
}

/** What a new version can do that the old one could not, and the reverse. The versions are known by their digests. */
export function describeChanges(before: Report, after: Report, oldDigest: string, newDigest: string): string[] {
  const old = before.skills.find(({ digest }) => digest === oldDigest);
  const now = after.skills.find(({ digest }) => digest === newDigest);
  if (!old || !now) return [];
  return [
    ...(old.name === now.name ? [] : [`now calls itself ${now.name}`]),
    ...capabilityChanges(old, now),
    ...routeChanges(routesOf(before, old), routesOf(after, now), now.name),
    ...findingChanges(old, now),
  ];
}
