import { smallestCut } from '../compose/fix.ts';
import { findLinks, type Link } from '../compose/links.ts';
import type { Pattern } from '../compose/patterns.ts';
import { shortId } from '../core/hash.ts';
import { type Flow, identityOf, type SinkKind } from '../core/label.ts';
import { type Capability, type Level, rank, worse } from '../core/vocabulary.ts';
import type { Grant } from '../policy/ledger.ts';
import { ruleOnLink } from '../policy/route-levels.ts';
import { type Case, describePattern, gatingLevel, type Law, type PatternJudgement } from './judgement.ts';
import type { Member } from './member.ts';
import type { PatternReport, RouteEvidence, RouteReport, StepAction } from './report.ts';

const SINK_ACTIONS: Record<SinkKind, StepAction> = {
  send: 'sends',
  serve: 'serves',
  execute: 'executes',
  elevate: 'elevates',
};

interface Traced {
  readonly route: RouteReport;
  readonly owners: readonly Member[];
}

function stepOf(owner: Member, step: Flow['from'] | Flow['to'], action: StepAction): RouteEvidence {
  const { capability, file, line, excerpt } = step;
  const target = step.target ?? (step.role === 'place' ? step.key : undefined);
  return { skill: owner.name, path: owner.path, capability, file, line, excerpt, ...(target && { target }), action };
}

function trace(link: Link<Member>, law: Law): Traced {
  const { pattern, source, sink, hops, owners, prose } = link;
  const vendorInstaller = source.vendor === true && sink.kind === 'execute';
  const remote = source.kind === 'download' ? source.target : sink.kind === 'send' ? sink.target : undefined;
  // However many times its docs repeat a vendor's install line, a skill gets one question about it.
  const idBy = (identify: (owner: Member) => string): string =>
    vendorInstaller
      ? shortId(pattern.id, ...owners.map(identify), source.target ?? source.excerpt)
      : shortId(
          pattern.id,
          ...hops.flatMap(({ owner, flow: { from, to } }) => [identify(owner), identityOf(from), identityOf(to)]),
        );
  const id = idBy(({ origin }) => origin);
  const fingerprint = idBy(({ name }) => name);
  const ruling = ruleOnLink({ pattern, vendorInstaller, ownAccount: sink.vendor === true, remote, prose }, law.policy);
  const waived = law.waivers.forItem({ id, fingerprint, level: ruling.level });
  const route: RouteReport = {
    id,
    fingerprint,
    pattern: pattern.id,
    grade: 'linked',
    ...ruling,
    skills: owners.map(({ name }) => name),
    evidence: hops.flatMap(({ owner, flow: { from, to } }) => [
      stepOf(owner, from, from.role === 'source' ? 'takes' : 'picks-up'),
      stepOf(owner, to, to.role === 'sink' ? SINK_ACTIONS[to.kind] : 'leaves'),
    ]),
    ...(waived && { waived }),
  };
  return { route, owners };
}

function grantFor({ route, owners }: Traced): Grant {
  const { id, fingerprint, level, pattern, skills } = route;
  return {
    ids: [id],
    fingerprint,
    level,
    scope: { kind: 'link', name: pattern, skills: [...skills], paths: owners.map(({ home }) => home) },
  };
}

function judgeTraced(
  pattern: Pattern,
  traced: readonly Traced[],
  removable: (member: Member) => boolean,
): PatternJudgement {
  const routes = traced.map(({ route }) => route);
  const gating = traced.filter(({ route }) => gatingLevel(route) !== 'INFO');
  const level = routes.map(gatingLevel).reduce(worse);
  const alone = new Map<Member, Level>();
  for (const { route, owners } of gating) {
    const [owner] = owners;
    if (owner && owners.length === 1) alone.set(owner, worse(alone.get(owner) ?? 'INFO', route.level));
  }
  const report = (): PatternReport => {
    const steps = routes.flatMap(({ evidence }) => evidence);
    const suppliersOf = (wanted: Capability): string[] => [
      ...new Set(steps.filter(({ capability }) => capability === wanted).map(({ skill }) => skill)),
    ];
    const fix = smallestCut(
      gating.map(({ owners }) => owners.filter(removable)),
      () => 1,
    );
    return {
      pattern: pattern.id,
      ...describePattern(pattern),
      grade: 'linked',
      level,
      routeCount: routes.length,
      routeIds: routes.map(({ id }) => id),
      suppliers: Object.fromEntries(pattern.capabilities.map((capability) => [capability, suppliersOf(capability)])),
      ...(gating.length > 0 && { fix: fix.map((member) => member.pointer()) }),
    };
  };
  const waived = routes.filter((route) => route.waived).length;
  return { level, routes, grants: gating.map(grantFor), alone, waived, report, allRoutes: () => routes };
}

/** A link gates whether or not the set holds its pattern already. */
export function judgeLinks(trial: Case, law: Law): PatternJudgement[] {
  const judged = new Set(trial.judged);
  const byPattern = new Map<Pattern, Map<string, Traced>>();
  for (const link of findLinks(law.patterns, [...trial.others, ...trial.judged], (member) => judged.has(member))) {
    const traced = trace(link, law);
    const known = byPattern.get(link.pattern) ?? new Map<string, Traced>();
    // Copies of one skill can share an origin, and each still needs its route.
    const key = [traced.route.id, ...link.owners.map(({ home }) => home)].join('\0');
    const earlier = known.get(key);
    if (!earlier || rank(traced.route.level) > rank(earlier.route.level)) known.set(key, traced);
    byPattern.set(link.pattern, known);
  }
  const removable = (member: Member): boolean => trial.judgedAreInstalled || !judged.has(member);
  return [...byPattern].map(([pattern, traced]) => judgeTraced(pattern, [...traced.values()], removable));
}
