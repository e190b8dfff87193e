import type { Location } from '../../core/label.ts';
import { rank, type Verdict, verdictOf } from '../../core/vocabulary.ts';
import type { Report, RouteReport, SkillReport } from '../../gate/report.ts';
import { concernsOf, gates, pathsOf, type RouteConcern } from '../concerns.ts';
import { agentOwnedNote, allowCommand, fixesOf, removeCommands } from '../fixes.ts';
import type { RuleNotes } from '../rule-notes.ts';
import { clip } from '../terminal.ts';
import { ABILITIES, describeStaleWaiver, describeStep, listOf, sentence, shortPath, subjectOf } from '../wording.ts';
import type { PageData, PageRisk, PageSkill, Quote } from './model.ts';

const LABEL_CELLS = 24;

function quoteOf({ file, line, excerpt }: Location): Quote {
  return { place: `${file}:${line}`, excerpt };
}

function pageSkill(skill: SkillReport, rules: RuleNotes, cwd: string): PageSkill {
  const capabilities = Object.entries(skill.capabilities).map(([capability, { reach, evidence }]) => [
    capability,
    { reach, evidence: evidence.map(quoteOf) },
  ]);
  return {
    name: skill.name,
    label: clip(skill.name, LABEL_CELLS),
    path: shortPath(skill.path, cwd),
    verdict: skill.verdict,
    complete: skill.complete,
    capabilities: Object.fromEntries(capabilities),
    findings: skill.findings.map((finding) => ({
      ...quoteOf(finding),
      rule: finding.rule,
      level: finding.level,
      message: sentence(finding.message),
      remedy: rules.get(finding.rule)?.remedy ?? '',
      waived: finding.waived?.reason,
      allow: gates(finding) ? allowCommand([finding.id]).join(' ') : undefined,
    })),
  };
}

export function pageData(report: Report, rules: RuleNotes, cwd: string): PageData {
  // Skills are ordered by the worst that they take part in.
  const verdicts = new Map(report.skills.map(({ path, verdict }) => [path, verdict]));
  const verdictAt = (path: string): Verdict => verdicts.get(path) ?? 'PASS';
  for (const route of report.routes.filter(gates)) {
    for (const path of pathsOf(route)) verdicts.set(path, verdictOf([verdictAt(path), route.level]));
  }
  const skills = report.skills.toSorted((a, b) => rank(verdictAt(b.path)) - rank(verdictAt(a.path)));
  const indices = new Map(skills.map(({ path }, at) => [path, at]));
  const indexOf = ({ path }: { readonly path: string }): number => indices.get(path) ?? -1;
  const routes = new Map(report.routes.map((route) => [route.id, route]));

  const pageRisk = (concern: RouteConcern): PageRisk => {
    const { route: first, group } = concern;
    const others = (group?.routeIds ?? []).flatMap((id): RouteReport | [] => (id !== first.id && routes.get(id)) || []);
    return {
      pattern: first.pattern,
      grade: first.grade,
      level: concern.level,
      summary: report.patterns[first.pattern]?.summary ?? '',
      folded: concern.folded,
      routeCount: group?.routeCount ?? 1,
      routes: [first, ...others].map((route) => ({
        why: sentence(route.why),
        steps: route.evidence.map((step) => ({
          ...quoteOf(step),
          skill: indexOf(step),
          says: describeStep(step),
        })),
      })),
      waived: concern.waived?.reason,
      allow: gates(concern) ? allowCommand(concern.ids).join(' ') : undefined,
    };
  };

  return {
    verdict: report.verdict,
    subject: subjectOf(report),
    profile: report.profile,
    waived: report.waived,
    abilities: ABILITIES,
    skills: skills.map((skill) => pageSkill(skill, rules, cwd)),
    risks: concernsOf(report).flatMap((concern) => (concern.kind === 'route' ? pageRisk(concern) : [])),
    fixes: fixesOf(report).map((fix) => ({
      closes: listOf(fix.closes),
      movable: fix.movable,
      skills: fix.skills.map(indexOf),
      commands: removeCommands(fix, cwd).map((command) => command.join(' ')),
      note: agentOwnedNote(fix),
    })),
    remarks: [...report.staleWaivers.map(describeStaleWaiver), ...report.notices],
  };
}
