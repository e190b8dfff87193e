import type { SkillSet } from '../agents/types.ts';
import type { MaskGrade } from '../compose/masks.ts';
import { GRADES, type Level, rank, SEVERITIES, verdictOf } from '../core/vocabulary.ts';
import { nameFindings } from '../rules/names.ts';
import { findingGrants, judgeFinding } from './judge-findings.ts';
import { judgeSet, type SetJudgement } from './judge-set.ts';
import { type Case, describePattern, gatingLevel, type Law } from './judgement.ts';
import type { Member } from './member.ts';
import type { FindingReport, PatternReport, Report, RouteReport, SetReport, SkillReport } from './report.ts';
import type { Check } from './types.ts';

export interface Trial extends Case {
  /** Absent for `scan`, where a skill is a set of one. */
  readonly set?: SkillSet;
}

interface Outcome extends SetJudgement {
  readonly trial: Trial;
}

/** The same skill can be in several sets: it is reported once, by its path. */
interface Dossier {
  readonly member: Member;
  readonly findings: Map<string, FindingReport>;
  readonly routeLevels: Level[];
}

function openDossiers(outcomes: readonly Outcome[], law: Law): Map<string, Dossier> {
  const dossiers = new Map<string, Dossier>();
  for (const { trial, patterns } of outcomes) {
    for (const member of trial.judged) {
      if (dossiers.has(member.home)) continue;
      const findings = member.label.findings.map((finding) => judgeFinding(finding, member, law));
      // Of findings that share an id, the worst is kept.
      findings.sort((a, b) => rank(a.level) - rank(b.level));
      dossiers.set(member.home, {
        member,
        findings: new Map(findings.map((finding) => [finding.id, finding])),
        routeLevels: [],
      });
    }
    for (const { alone } of patterns)
      for (const [{ home }, level] of alone) dossiers.get(home)?.routeLevels.push(level);
    if (trial.judged.length + trial.others.length < 2) continue;
    const named = (members: readonly Member[]): { name: string; path: string; digest: string }[] =>
      members.map(({ name, home, digest }) => ({ name, path: home, digest }));
    for (const [home, findings] of nameFindings(named(trial.judged), named([...trial.others, ...trial.judged]))) {
      const dossier = dossiers.get(home);
      if (!dossier) continue;
      for (const finding of findings.map((found) => judgeFinding(found, dossier.member, law))) {
        // The name that was there first has nothing to answer for.
        if (finding.waived || dossier.member.approval !== 'approved') dossier.findings.set(finding.id, finding);
      }
    }
  }
  return dossiers;
}

function skillReport({ member, findings, routeLevels }: Dossier): SkillReport {
  const { name, path, digest, label } = member;
  const worstFirst = [...findings.values()].sort((a, b) => rank(gatingLevel(b)) - rank(gatingLevel(a)));
  const verdict = verdictOf([...worstFirst.map(gatingLevel), ...routeLevels]);
  return {
    name,
    path,
    digest,
    verdict,
    complete: label.complete,
    capabilities: label.capabilities,
    findings: worstFirst,
  };
}

function weight({ level, grade, severity }: Pick<PatternReport, 'level' | 'grade' | 'severity'>): number {
  return rank(level) * 100 + GRADES.indexOf(grade) * 10 + SEVERITIES.indexOf(severity);
}

function setReport({ trial, patterns }: Outcome, skills: ReadonlyMap<string, SkillReport>): SetReport[] {
  if (!trial.set) return [];
  const { title, key, skills: members } = trial.set;
  const findings = trial.judged.flatMap(({ home }) => skills.get(home)?.findings ?? []);
  return [
    {
      title,
      ...key,
      verdict: verdictOf([...patterns.map(({ level }) => level), ...findings.map(gatingLevel)]),
      members: members.map(({ path }) => path),
      patterns: patterns.map((pattern) => pattern.report()).sort((a, b) => weight(b) - weight(a)),
    },
  ];
}

/** Sets that share skills share routes: each is listed once, at its worst. */
function distinctRoutes(outcomes: readonly Outcome[], law: Law): RouteReport[] {
  const severities = new Map(law.patterns.map(({ id, severity }) => [id, severity]));
  const weigh = (route: RouteReport): number =>
    weight({ level: gatingLevel(route), grade: route.grade, severity: severities.get(route.pattern) ?? 'medium' });
  const routes = new Map<string, RouteReport>();
  for (const route of outcomes.flatMap(({ patterns }) => patterns.flatMap((pattern) => pattern.routes))) {
    const key = route.id + route.evidence[0]?.path;
    const known = routes.get(key);
    if (!known || weigh(route) > weigh(known)) routes.set(key, route);
  }
  return [...routes.values()].sort((a, b) => weigh(b) - weigh(a));
}

/** Judges each set and gathers the results. It touches no file, so the library can call it too. */
export function runCheck(command: Report['command'], trials: readonly Trial[], law: Law): Check {
  const outcomes = trials.map((trial): Outcome => ({ trial, ...judgeSet(trial, law) }));
  const dossiers = [...openDossiers(outcomes, law).values()];
  const skills = new Map(dossiers.map((dossier) => [dossier.member.home, skillReport(dossier)]));
  const judgements = outcomes.flatMap(({ patterns }) => patterns);
  const routes = distinctRoutes(outcomes, law);
  const routed = new Set(routes.map(({ pattern }) => pattern));
  const sets = trials.flatMap(({ set }) => set ?? []);
  const newAt = (grade: MaskGrade): string[] =>
    law.patterns
      .filter((pattern) => outcomes.some(({ newPatterns }) => newPatterns[grade].includes(pattern)))
      .map(({ id }) => id);
  const waivedFindings = [...skills.values()].flatMap(({ findings }) => findings.filter(({ waived }) => waived));

  const report: Report = {
    schemaVersion: 1,
    command,
    profile: law.policy.profile,
    verdict: verdictOf([
      ...judgements.map(({ level }) => level),
      ...[...skills.values()].map(({ verdict }) => verdict),
    ]),
    skills: [...skills.values()],
    newPatterns: { structural: newAt('structural'), open: newAt('open') },
    routes,
    patterns: Object.fromEntries(
      law.patterns.filter(({ id }) => routed.has(id)).map((pattern) => [pattern.id, describePattern(pattern)]),
    ),
    sets: outcomes.flatMap((outcome) => setReport(outcome, skills)),
    waived: waivedFindings.length + judgements.reduce((count, { waived }) => count + waived, 0),
    staleWaivers: command === 'audit' ? law.waivers.stale(sets.flatMap(({ roots }) => roots)) : [],
    notices: [...new Set([...law.policy.notices, ...sets.flatMap((set) => set.notices)])],
  };
  return {
    report,
    *allRoutes() {
      for (const judgement of judgements) yield* judgement.allRoutes();
    },
    admission: {
      get approvals() {
        return Object.fromEntries(dossiers.map(({ member: { home, digest, origin } }) => [home, { digest, origin }]));
      },
      grants: [
        ...dossiers.flatMap(({ member, findings }) => findingGrants([...findings.values()], member)),
        ...judgements.flatMap(({ grants }) => grants),
      ],
      joins: outcomes.flatMap(({ joins }) => joins),
      sets: sets.map(({ key }) => key),
    },
    waiversForbiddenBy: law.policy.waiversForbiddenBy,
  };
}
