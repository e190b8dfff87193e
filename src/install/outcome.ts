import { basename, relative } from 'node:path';
import { withTilde } from '../agents/places.ts';
import { verdictOf } from '../core/vocabulary.ts';
import type { Report } from '../gate/report.ts';
import type { Check } from '../gate/types.ts';
import { printCheck } from '../report/print.ts';
import { listOf } from '../report/wording.ts';
import type { Hearing, Passage } from './passage.ts';
import type { Placement } from './placement.ts';
import { note, say } from './say.ts';

export interface OutputOptions {
  readonly format: 'text' | 'json';
  readonly pairs?: boolean | undefined;
  readonly verbose?: boolean | undefined;
}

/** What became of one skill, as `--format json` gives it. */
export interface Result {
  readonly name: string;
  readonly path: string;
  readonly status: Placement['status'] | Exclude<Passage['outcome'], 'landed'> | 'skipped';
  readonly origin?: string;
  readonly revision?: string | undefined;
  readonly changes?: readonly string[] | undefined;
  readonly adoptedFrom?: string | undefined;
  readonly backup?: string | undefined;
  /** Why it was skipped. */
  readonly reason?: string;
}

export const NAMES_LISTED = 6;

function changeLines({ placements, changes }: Hearing): string[] {
  return placements
    .filter(({ status }) => status === 'updated')
    .map(({ path }) => `${basename(path)}: ${changes.get(path)?.join('; ') || 'no change in what it can do'}`);
}

/** Above a question, which is drawn on stderr. */
export function noteChanges(hearing: Hearing): void {
  for (const line of changeLines(hearing)) note(line);
}

/** Why nothing was written, where the report does not say. */
export function refusalLine({ check, verdict, outcome, placements }: Passage): string {
  const nothing = `Nothing was ${placements.every(({ status }) => status === 'updated') ? 'updated' : 'installed'}`;
  if (outcome === 'declined' || verdict === 'BLOCK') return `${nothing}.`;
  if (check.waiversForbiddenBy) return `${nothing}: ${check.waiversForbiddenBy} forbids waivers.`;
  return `${nothing}. To accept, ${verdict === 'WARN' ? 'add --yes or ' : ''}run this at a terminal.`;
}

function closingLines(passage: Passage): string[] {
  const { outcome, placements, target, backups } = passage;
  if (outcome === 'refused' || outcome === 'declined') {
    const isBatchOfUpdates = placements.filter(({ status }) => status === 'updated').length > 1;
    return [refusalLine(passage), ...(isBatchOfUpdates ? ['To update only some of these skills, name them.'] : [])];
  }
  const place = withTilde(target.root);
  const line = (matches: (placement: Placement) => unknown, wording: (names: string) => string): string[] => {
    const names = placements.filter(matches).map(({ path }) => basename(path));
    return names.length > 0 ? [wording(listOf(names, NAMES_LISTED))] : [];
  };
  const [install, update, adopt] =
    outcome === 'landed' ? ['Installed', 'Updated', 'Adopted'] : ['Would install', 'Would update', 'Would adopt'];
  const isRefusable = outcome === 'dry-run' && passage.fresh.length > 0;
  if (isRefusable) return ['This was a dry run, so nothing was changed.'];
  return [
    ...line(
      ({ status }) => status === 'installed',
      (names) => `${install} ${names} in ${place}`,
    ),
    ...line(
      ({ status }) => status === 'updated',
      (names) => `${update} ${names} in ${place}`,
    ),
    ...line(
      ({ status }) => status === 'unchanged',
      (names) => `Already installed in ${place}: ${names}`,
    ),
    ...line(
      ({ adoptedFrom }) => adoptedFrom,
      (names) => `${adopt} ${names}, for skillguard to update from now on.`,
    ),
    ...[...(backups ?? [])].map(([name, backup]) => `The old ${name} is kept in ${withTilde(backup)}`),
  ];
}

/** The text of one batch. JSON waits for `printResults`, since it is one document. */
export async function printPassage(passage: Passage, { format, pairs, verbose }: OutputOptions): Promise<void> {
  if (format === 'json') return;
  const { check, asked, fresh, placements, outcome } = passage;
  if (!asked) {
    await say(changeLines(passage));
    const isKnown = outcome === 'landed' && fresh.length === 0 && placements.every(({ previous }) => previous);
    if (!isKnown || pairs || verbose)
      await printCheck(check, { format, pairs, verbose, accepted: outcome === 'landed' });
    if (isKnown && check.report.verdict !== 'PASS') {
      await say([`The set was already ${check.report.verdict}, and this adds nothing to it. See: skillguard audit`]);
    }
  }
  await say(closingLines(passage));
}

function resultsOf({ target, placements, outcome, changes, backups }: Passage): Result[] {
  return placements.map(({ path, status, staged, adoptedFrom }) => ({
    name: basename(path),
    path,
    status: outcome === 'landed' ? status : outcome,
    origin: staged.origin,
    revision: staged.revision,
    changes: changes.get(path),
    adoptedFrom,
    backup: backups?.get(relative(target.root, path)),
  }));
}

/** One report of batches for different folders. */
function merged([first, ...others]: readonly [Check, ...Check[]], notices: readonly string[]): Check {
  const reports = [first, ...others].map(({ report }) => report);
  const distinct = (pick: (report: Report) => readonly string[]): string[] => [...new Set(reports.flatMap(pick))];
  const report: Report = {
    ...first.report,
    verdict: verdictOf(reports.map(({ verdict }) => verdict)),
    skills: reports.flatMap(({ skills }) => skills),
    newPatterns: {
      structural: distinct(({ newPatterns }) => newPatterns.structural),
      open: distinct(({ newPatterns }) => newPatterns.open),
    },
    routes: reports.flatMap(({ routes }) => routes),
    patterns: Object.assign({}, ...reports.map(({ patterns }) => patterns)),
    sets: reports.flatMap(({ sets }) => sets),
    waived: reports.reduce((count, { waived }) => count + waived, 0),
    notices: [...notices, ...distinct((each) => each.notices)],
  };
  return {
    ...first,
    report,
    *allRoutes() {
      for (const check of [first, ...others]) yield* check.allRoutes();
    },
  };
}

export interface Summary {
  readonly passages: readonly Passage[];
  /** Stands in when there was no batch. */
  empty(): Promise<Check>;
  readonly notices: readonly string[];
  /** Skills that were in no batch. */
  readonly others?: readonly Result[];
}

/** The JSON document of a whole command: the report, and under `installed` what became of each skill. */
export async function printResults({ passages, empty, notices, others = [] }: Summary, pairs?: boolean): Promise<void> {
  const [first = await empty(), ...rest] = passages.map(({ check }) => check);
  const check = merged([first, ...rest], notices);
  const report = { ...check.report, installed: [...passages.flatMap(resultsOf), ...others] };
  await printCheck({ ...check, report }, { format: 'json', pairs });
}
