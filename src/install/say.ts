import { printable } from '../core/text.ts';
import { safeJson } from '../report/json.ts';
import { writeStdout } from '../report/output.ts';

/** A line beside the report. */
export function note(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** A plain line, because a spinner would draw over git when it asks for a password. */
export function noteProgress(line: string): void {
  if (process.stderr.isTTY) note(line);
}

/** Lines of the report. */
export function say(lines: readonly string[]): Promise<void> {
  return writeStdout(lines.map((line) => `${printable(line)}\n`));
}

export function sayJson(fields: object): Promise<void> {
  return writeStdout([`${safeJson({ schemaVersion: 1, ...fields }, 2)}\n`]);
}
