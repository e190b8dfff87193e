import { join, relative } from 'node:path';
import { isWithin } from '../core/paths.ts';
import { plural, printable } from '../core/text.ts';
import { paint, type Screen, type Style } from '../report/terminal.ts';
import type { BatchReport, SkillOutcome } from './batch.ts';
import type { Diagnostic } from './diagnostic.ts';

const STYLES: Record<Diagnostic['severity'], Style> = {
  refusal: 'DANGER',
  error: 'DANGER',
  warning: 'WARN',
  note: 'faint',
};
const STATUSES: Record<SkillOutcome['status'], string> = {
  compiled: 'compiled',
  unchanged: 'up to date',
  checked: 'can be compiled',
  refused: 'refused',
  failed: 'failed',
};

function shown(path: string): string {
  return isWithin(process.cwd(), path) ? relative(process.cwd(), path) || '.' : path;
}

function diagnosticLine(
  { path }: SkillOutcome,
  { severity, code, file, line, message }: Diagnostic,
  screen: Screen,
): string {
  // A single-file skill's path is the file.
  const place = shown(/\.md$/i.test(path) && path.endsWith(file) ? path : join(path, file));
  const where = printable(file === '.' ? place : `${place}:${line}`);
  return `${paint(where, 'place', screen)}: ${paint(severity, STYLES[severity], screen)} [${code}] ${printable(message)}\n`;
}

/** Each diagnostic is one line, as a compiler's is, so that editors can follow it. Notes would bury those of a batch. */
export function* reportLines(
  { skills, targets, notices }: BatchReport,
  verbose: boolean,
  screen: Screen,
): Generator<string> {
  const detailed = verbose || skills.length === 1;
  for (const skill of skills) {
    for (const diagnostic of skill.diagnostics) {
      if (detailed || diagnostic.severity !== 'note') yield diagnosticLine(skill, diagnostic, screen);
    }
    for (const [target, folder] of detailed ? Object.entries(skill.outputs ?? {}) : []) {
      yield `${printable(`${skill.name} (tier ${skill.tier}) for ${target}: ${shown(folder)}`)}\n`;
    }
  }
  for (const notice of notices) yield `${printable(notice)}\n`;
  const counts = Object.entries(STATUSES).flatMap(([status, words]) => {
    const count = skills.filter((skill) => skill.status === status).length;
    return count > 0 ? plural(count, words, words) : [];
  });
  yield `${paint(plural(skills.length, 'skill'), 'strong', screen)} for ${targets.join(', ')}: ${counts.join(', ')}.\n`;
}
