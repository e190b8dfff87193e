import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Log, ReportingDescriptor, Result } from 'sarif';
import { packagePath, projectRoot } from '../../core/paths.ts';
import { plural, printable } from '../../core/text.ts';
import { type Level, rank } from '../../core/vocabulary.ts';
import { gatingLevel } from '../../gate/judgement.ts';
import type { FindingReport, Report, RouteReport, SkillReport } from '../../gate/report.ts';
import type { RuleNotes } from '../rule-notes.ts';
import { describeStaleWaiver, describeStep, sentence } from '../wording.ts';
import { physicalLocation, SOURCE_ROOT } from './locations.ts';

/** GitHub keeps this many results of a run, and rejects a file with five times as many. */
export const MOST_RESULTS = 5000;
const LONGEST_DESCRIPTION = 1024;

const LEVELS: Record<Level, Result.level> = { INFO: 'note', WARN: 'warning', DANGER: 'error', BLOCK: 'error' };
/** GitHub reads these as low, medium, high and critical. */
const SCORES: Record<Level, string> = { INFO: '2.0', WARN: '5.5', DANGER: '8.0', BLOCK: '9.5' };

const PATTERN_REMEDY =
  'Remove one of the skills, or move it to another project or agent. If you trust them, record a waiver with skillguard allow.';

/** A finding or a route, ready to become a result. */
interface Entry {
  readonly item: FindingReport | RouteReport;
  readonly rule: { readonly id: string; readonly summary: string; readonly detail: string; readonly remedy: string };
  body(): Pick<Result, 'message' | 'locations' | 'relatedLocations' | 'codeFlows'>;
}

/** In a message, brackets make links and braces make placeholders. */
function literal(text: string): string {
  return printable(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
}

function findingEntry(skill: SkillReport, finding: FindingReport, rules: RuleNotes, root: string): Entry {
  const { summary = finding.rule, message = finding.message, remedy = finding.message } = rules.get(finding.rule) ?? {};
  return {
    item: finding,
    rule: { id: finding.rule, summary, detail: message, remedy },
    body: () => ({
      message: {
        text: literal(
          `${skill.name}: ${sentence(finding.message)}${finding.file.includes('!/') ? ` See ${finding.file}:${finding.line}.` : ''}`,
        ),
      },
      locations: [{ physicalLocation: physicalLocation(skill.path, finding, root) }],
    }),
  };
}

/** A rule has one severity on GitHub, so each grade of a pattern is a rule. */
function routeEntry(route: RouteReport, { patterns }: Report, root: string): Entry {
  const { summary = route.pattern, capabilities = [] } = patterns[route.pattern] ?? {};
  const detail = `${summary} The skills hold ${capabilities.join(', ')} between them, at the grade ${route.grade}.`;
  const body: Entry['body'] = () => {
    const steps = route.evidence.map((step, at) => ({
      id: at + 1,
      physicalLocation: physicalLocation(step.path, step, root),
      message: { text: literal(`${step.skill} ${describeStep(step)}`) },
    }));
    const story = route.evidence.map(
      (step, at) => `[${literal(step.skill)}](${at + 1}) ${literal(describeStep(step))}`,
    );
    const primary = steps.find(({ physicalLocation }) => physicalLocation.artifactLocation?.uriBaseId) ?? steps[0];
    const flow = { threadFlows: [{ locations: steps.map(({ id: _, ...location }) => ({ location })) }] };
    return {
      message: { text: `${literal(summary)} ${story.join('; ')}. ${literal(sentence(route.why))}` },
      locations: [{ physicalLocation: primary?.physicalLocation }],
      relatedLocations: steps,
      ...(route.grade === 'linked' && { codeFlows: [flow] }),
    };
  };
  return {
    item: route,
    rule: { id: `${route.pattern}/${route.grade}`, summary, detail, remedy: PATTERN_REMEDY },
    body,
  };
}

function descriptorOf({ rule, item }: Entry): ReportingDescriptor {
  const [name] = rule.id.split('/');
  return {
    id: rule.id,
    name: rule.id,
    shortDescription: { text: rule.summary.slice(0, LONGEST_DESCRIPTION) },
    fullDescription: { text: rule.detail.slice(0, LONGEST_DESCRIPTION) },
    help: { text: `${rule.remedy} For more, run: skillguard explain ${name}` },
    defaultConfiguration: { level: LEVELS[item.level] },
    properties: { tags: ['security'], 'security-severity': SCORES[item.level] },
  };
}

/** All that gates or is waived, worst first. Paths are relative to the repository around `cwd`. */
export function sarifLog(report: Report, rules: RuleNotes, cwd: string): Log {
  const root = projectRoot(cwd);
  const entries = [
    ...report.routes.map((route) => routeEntry(route, report, root)),
    ...report.skills.flatMap((skill) => skill.findings.map((finding) => findingEntry(skill, finding, rules, root))),
  ]
    .filter(({ item }) => item.level !== 'INFO' || item.waived)
    .sort((a, b) => rank(gatingLevel(b.item)) - rank(gatingLevel(a.item)));

  const descriptors = new Map<string, ReportingDescriptor>();
  const results = entries.slice(0, MOST_RESULTS).map((entry): Result => {
    const { item, rule } = entry;
    if (!descriptors.has(rule.id)) descriptors.set(rule.id, descriptorOf(entry));
    return {
      ruleId: rule.id,
      level: LEVELS[item.level],
      ...entry.body(),
      // GitHub matches alerts by this key alone, together with the rule and the file.
      partialFingerprints: { primaryLocationLineHash: `${item.fingerprint}:1` },
      suppressions: item.waived ? [{ kind: 'external', status: 'accepted', justification: item.waived.reason }] : [],
      properties: { id: item.id, level: item.level },
    };
  });

  const left = entries.length - results.length;
  const notices = [
    ...(left > 0 ? [`The mildest ${plural(left, 'result')} did not fit. --format json lists them.`] : []),
    ...report.staleWaivers.map(describeStaleWaiver),
    ...report.notices,
  ];
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'skillguard', semanticVersion: version, rules: [...descriptors.values()] } },
        originalUriBaseIds: { [SOURCE_ROOT]: { uri: pathToFileURL(root.endsWith(sep) ? root : root + sep).href } },
        invocations: [
          {
            executionSuccessful: true,
            toolExecutionNotifications: notices.map((notice) => ({
              level: 'warning',
              message: { text: literal(notice) },
            })),
          },
        ],
        results,
        properties: { verdict: report.verdict, profile: report.profile },
      },
    ],
  };
}
