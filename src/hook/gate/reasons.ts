import { posix } from 'node:path';
import type { Location } from '../../core/label.ts';
import { shellQuote } from '../../core/text.ts';
import { LEVELS, type Level } from '../../core/vocabulary.ts';
import { gatingLevel } from '../../gate/judgement.ts';
import type { Report, RouteReport } from '../../gate/report.ts';
import type { Objection, PolicyFinding } from '../dialects.ts';

// A reason goes to a model. It holds our own words, ids and line numbers, and names only where they are too short to
// be a sentence.

const MOST_ITEMS = 3;

function isLabel(name: string): boolean {
  return name.length <= 24 && /^[a-z0-9]{1,14}(?:[-_][a-z0-9]{1,14})?$/.test(name);
}

const skillName = (name: string): string => (isLabel(name) ? `"${name}"` : 'a skill');

function placeOf({ file, line }: Location): string {
  const { name, ext } = posix.parse(file);
  const isPlain = file === 'SKILL.md' || (isLabel(name) && /^(?:\.[a-z0-9]{1,4})?$/.test(ext));
  return isPlain ? `${name}${ext}:${line}` : `line ${line} of a file`;
}

interface Item {
  readonly id: string;
  readonly rule: string;
  readonly level: Level;
  readonly text: string;
}

/** Routes come strongest first, and the id of an untraced one stands for its whole pattern. */
function isFirstOfItsPattern(route: RouteReport, at: number, routes: readonly RouteReport[]): boolean {
  const isAlike = (other: RouteReport): boolean =>
    other.pattern === route.pattern && other.grade === route.grade && gatingLevel(other) === gatingLevel(route);
  return route.grade === 'linked' || routes.findIndex(isAlike) === at;
}

function itemsOf({ routes, skills, sets }: Report): Item[] {
  const patterns = sets.flatMap((set) => set.patterns);
  return [
    ...routes.filter(isFirstOfItsPattern).map((route): Item => {
      const summary = patterns.find(({ pattern }) => pattern === route.pattern)?.summary ?? '';
      const parts = route.skills.map((name) => {
        const step = route.evidence.find(({ skill }) => skill === name);
        return step ? `${skillName(name)} (${placeOf(step)})` : skillName(name);
      });
      const text = `${route.pattern}, ${route.grade}, through ${parts.join(' and ')}. ${summary}`.trim();
      return { id: route.id, rule: route.pattern, level: gatingLevel(route), text };
    }),
    ...skills.flatMap(({ name, findings }) =>
      findings.map((finding): Item => {
        const text = `${finding.rule} in ${skillName(name)} (${placeOf(finding)}). ${finding.message}`;
        return { id: finding.id, rule: finding.rule, level: gatingLevel(finding), text };
      }),
    ),
  ].filter(({ level }) => level !== 'INFO');
}

/** A source comes from the agent's own command, but could still be bent into a sentence. */
function installCommand(source: string | undefined): string {
  const isPlain =
    source !== undefined && /^[\w@:./#~-]{1,160}$/.test(source) && !/\/\/[^/]*@|(?:[-_][a-z]+){3}[^/]*$/i.test(source);
  return `\`skillguard install ${isPlain ? shellQuote(source) : 'SOURCE'}\``;
}

export function verdictObjection(
  reports: readonly Report[],
  canAccept: boolean,
  source: string | undefined,
): Objection {
  const all = [...new Map(reports.flatMap(itemsOf).map((item) => [item.id, item])).values()];
  const verdict = LEVELS.findLast((level) => reports.some((report) => report.verdict === level));
  const items = all
    .filter(({ level }) => verdict !== 'BLOCK' || level === 'BLOCK')
    .sort((a, b) => LEVELS.indexOf(b.level) - LEVELS.indexOf(a.level))
    .slice(0, MOST_ITEMS);
  const listed = items.map(({ id, text }) => `${text} [${id}]`).join(' ');
  // A yes accepts the rest too, so each kind of it is named.
  const rest = all.filter((item) => !items.includes(item));
  const more = rest.length > 0 ? ` ${rest.length} more: ${[...new Set(rest.map(({ rule }) => rule))].join(', ')}.` : '';
  const review = source ? `review it with ${installCommand(source)}` : 'review it with `skillguard explain ID`';
  return {
    action: verdict === 'BLOCK' || !canAccept ? 'deny' : 'ask',
    reason: `skillguard: ${verdict}. ${listed}${more}`,
    remedy: `Do not work around this. The user can ${review} in a terminal, and accept it with \`skillguard allow ID --reason TEXT\`.`,
    findings: items.map(
      ({ rule, level, text }): PolicyFinding => ({
        ruleId: rule,
        severity: level === 'WARN' ? 'warn' : 'critical',
        message: text,
      }),
    ),
  };
}

export function unseenObjection(source: string | undefined): Objection {
  return {
    action: 'ask',
    reason: `skillguard cannot read beforehand what this would put in a skills folder. ${installCommand(source)} checks a skill first.`,
    remedy: 'Use that, or `skillguard update`, or write the files with the file tools.',
  };
}

export const APPROVAL: Objection = {
  action: 'ask',
  reason: "This would approve a risk, or change skillguard's policy, state or hook. Only the user may decide that.",
  remedy: 'Do not work around this. The user can run it in their own terminal.',
};

/** An error's message may quote the skill, so it stays out. */
export function errorObjection(source: string | undefined): Objection {
  return {
    action: 'deny',
    reason: 'skillguard could not fetch or check this skill.',
    remedy: `${installCommand(source)} or \`skillguard audit\` shows why.`,
  };
}
