import { basename } from 'node:path';
import { plural } from '../../core/text.ts';
import { LEVELS } from '../../core/vocabulary.ts';
import type { Report, RouteReport } from '../../gate/report.ts';
import { type Concern, concernsOf, gates } from '../concerns.ts';
import { loadRuleNotes } from '../rule-notes.ts';
import { Sheet } from '../sheet.ts';
import type { Screen } from '../terminal.ts';
import { describeStaleWaiver, listOf, shortPath } from '../wording.ts';
import { type AdviceOptions, drawAdvice } from './advice.ts';
import { drawAttenuation } from './attenuation.ts';
import { Cards, type Exhibit } from './cards.ts';
import { abilitySpans, drawHeading, drawPass, drawTally } from './heading.ts';

export interface TextOptions extends AdviceOptions {
  /** The user's catalog files, for the remedies of their own rules. */
  readonly extraFiles?: readonly string[] | undefined;
  readonly screen: Screen;
  /** What gates has been accepted already, so there is no way on to offer. */
  readonly accepted?: boolean | undefined;
}

export interface TextReport {
  readonly sheet: Sheet;
  /** The evidence that the lines number, from 1. */
  readonly exhibits: readonly Exhibit[];
}

/** A screen of 24 lines, less the shell's prompt. */
const SCREEN_LINES = 23;
const BRIEF_LINES = 2;
const FEWEST_BRIEFS = 2;
const REMARKS_SHOWN = 3;
const WAIVERS_IN_A_COMMAND = 12;

/**
 * The worst in full, and the rest in full or in brief as the screen allows. Returns those that it drew.
 * An install lists all, since all are accepted together.
 */
function drawConcerns(
  sheet: Sheet,
  cards: Cards,
  report: Report,
  gating: readonly Concern[],
  options: TextOptions,
): Concern[] {
  const installing = report.command === 'install';
  const advice = new Sheet(sheet.screen);
  drawAdvice(advice, report, gating, options);
  const lastLine = SCREEN_LINES - advice.lines.length - 1;
  let inFull = 0;
  for (const concern of gating) {
    const briefs = Math.min(FEWEST_BRIEFS, gating.length - inFull - 1);
    const always = inFull === 0 || (installing && gating.length === 2);
    if (!cards.fullWithin(always ? Infinity : lastLine - (briefs > 0 ? briefs * BRIEF_LINES + 2 : 0), concern)) break;
    inFull++;
  }
  sheet.gap();
  const room = Math.max(FEWEST_BRIEFS, Math.floor((lastLine - sheet.lines.length - 1) / BRIEF_LINES));
  const drawn = gating.slice(0, installing ? undefined : inFull + room);
  for (const concern of drawn.slice(inFull)) cards.brief(concern);
  return drawn;
}

function drawOmitted(sheet: Sheet, report: Report, omitted: readonly Concern[]): void {
  const counts = LEVELS.toReversed().flatMap((level) => {
    const count = omitted.filter((concern) => concern.level === level).length;
    return count > 0 ? [plural(count, level, level)] : [];
  });
  if (report.waived > 0) counts.push(plural(report.waived, 'waived', 'waived'));
  if (counts.length === 0) return;
  sheet.text(0, ['faint', `Items not shown: ${listOf(counts)}. --verbose lists them.`]);
}

function drawSkills(sheet: Sheet, { skills }: Report, cwd: string): void {
  sheet.gap();
  for (const skill of skills) {
    const { verdict, name, path } = skill;
    sheet.row(0, [verdict, verdict], '  ', ['strong', name], ['faint', `  ${shortPath(path, cwd)}`]);
    sheet.text(2, ...abilitySpans(skill));
  }
}

function drawRemarks(sheet: Sheet, { staleWaivers, notices }: Report, verbose: boolean): void {
  // Removing one skill leaves several of these, and one command drops them all.
  const idle = verbose ? [] : staleWaivers.filter(({ cause, file }) => cause !== 'expired' && !file);
  const together = new Set(idle.length <= WAIVERS_IN_A_COMMAND ? idle : []);
  if (together.size > 0) {
    sheet.text([0, 2], ['WARN', '! '], `${plural(together.size, 'waiver covers', 'waivers cover')} nothing now:`);
    sheet.command(2, ['skillguard allow --revoke', ...idle.map(({ id }) => id)]);
  }
  const stale = staleWaivers.filter((waiver) => !together.has(waiver)).map(describeStaleWaiver);
  for (const [remarks, noun] of [
    [stale, 'more stale waiver'],
    [notices, 'more notice'],
  ] as const) {
    const shown = verbose ? remarks : remarks.slice(0, REMARKS_SHOWN);
    for (const remark of shown) sheet.text([0, 2], ['WARN', '! '], remark);
    if (shown.length < remarks.length) sheet.text(2, ['faint', `And ${plural(remarks.length - shown.length, noun)}.`]);
  }
}

function vagueNames({ command, skills }: Report): (name: string) => boolean {
  if (command === 'install' || skills.length < 2) return () => false;
  const seen = new Set<string>();
  const vague = new Set<string>();
  for (const { name, path } of skills) {
    if (command === 'scan' || seen.has(name) || basename(path, '.md') !== name) vague.add(name);
    seen.add(name);
  }
  return (name) => vague.has(name);
}

/** The lines of the text report and of the prompt. */
export async function textReport(report: Report, options: TextOptions): Promise<TextReport> {
  const { command, skills, verdict } = report;
  const sheet = new Sheet(options.screen);
  const concerns = concernsOf(report);
  const gating = concerns.filter(gates);
  const shown = options.verbose ? concerns : gating;
  const rules = shown.some(({ kind }) => kind === 'finding') ? await loadRuleNotes(options.extraFiles) : new Map();
  const cards = new Cards(sheet, { ...options, patterns: report.patterns, rules, isVague: vagueNames(report) });
  if (verdict === 'PASS' && !options.verbose) {
    drawPass(sheet, report, concerns);
  } else {
    drawHeading(sheet, report);
    if (command === 'scan' && skills.length > 1) drawTally(sheet, report);
    if (options.verbose) {
      if (command === 'audit' || skills.length > 1) drawSkills(sheet, report, options.cwd);
      for (const concern of concerns) cards.full(concern);
    }
    const listed = options.verbose ? gating : drawConcerns(sheet, cards, report, gating, options);
    if (!options.verbose) drawOmitted(sheet, report, gating.slice(listed.length));
    if (listed.length > 0 && !options.accepted) drawAdvice(sheet, report, listed, options);
  }
  if (report.attenuation) drawAttenuation(sheet, report.attenuation, report.sets.length > 1, options.verbose ?? false);
  drawRemarks(sheet, report, options.verbose ?? false);
  if (sheet.lines.at(-1) === '') sheet.lines.pop();
  return { sheet, exhibits: cards.exhibits };
}

/** A route on one line of any length, for `--pairs` and for grep. */
export function routeLine({ level, waived, pattern, grade, id, evidence }: RouteReport): string {
  const steps = evidence.map(({ skill, capability, file, line }) => `${skill} ${capability} ${file}:${line}`);
  return `${waived ? 'waived' : level}  ${pattern}  ${grade}  ${id}  ${steps.join(grade === 'linked' ? ' → ' : ' + ')}`;
}
