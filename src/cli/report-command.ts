import { extname } from 'node:path';
import { UserError } from '../core/errors.ts';
import { printable } from '../core/text.ts';
import type { Profile } from '../core/vocabulary.ts';
import { withGate } from '../gate/open.ts';
import type { Check, Gate } from '../gate/types.ts';
import { recover } from '../install/change/recover.ts';
import { type Format, printCheck } from '../report/print.ts';
import { withProgress } from '../ui/progress.ts';
import { exitCodeFor, type FailOn } from './exit-code.ts';

export interface ReportFlags {
  readonly format?: Format | undefined;
  readonly output?: string | undefined;
  readonly verbose?: boolean | undefined;
  readonly pairs?: boolean | undefined;
  readonly profile?: Profile | undefined;
  readonly policy?: string | undefined;
  readonly 'fail-on': FailOn;
}

export function withNotices(check: Check, notices: readonly string[]): Check {
  return { ...check, report: { ...check.report, notices: [...notices, ...check.report.notices] } };
}

/** Runs a check that changes no skill, reports it, and sets the exit code. */
export async function reportOn(
  flags: ReportFlags,
  formats: readonly Format[],
  examine: (gate: Gate) => Promise<Check>,
): Promise<void> {
  const output = flags.output === '-' ? undefined : flags.output;
  const format = flags.format ?? formats.find((name) => extname(output ?? '').toLowerCase() === `.${name}`) ?? 'text';
  if (!flags.format && format !== 'html' && /\.html?$/i.test(output ?? '')) {
    throw new UserError(`${output} would hold text, not HTML.`, 'For a page, run audit with --format html.');
  }
  if (flags.pairs && format !== 'text' && format !== 'json') {
    throw new UserError(`--pairs cannot be written as ${format}.`, 'Use --format text or json, or leave out --pairs.');
  }
  await recover();
  const { check, extraFiles } = await withProgress('Reading skills', (onProgress) =>
    withGate({ cwd: process.cwd(), policyFile: flags.policy, profile: flags.profile, onProgress }, async (gate) => ({
      check: await examine(gate),
      extraFiles: gate.policy.extraFiles,
    })),
  );
  const { verdict } = check.report;
  process.exitCode = exitCodeFor(verdict, flags['fail-on']);
  await printCheck(check, { ...flags, format, output, extraFiles });
  if (output) process.stderr.write(`${verdict}  The report is in ${printable(output)}\n`);
}
