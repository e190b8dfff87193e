import { printable } from '../core/text.ts';
import type { Check } from '../gate/types.ts';
import { jsonChunks } from './json.ts';
import { writeFile, writeStdout } from './output.ts';
import { PLAIN_SCREEN, screenOf } from './terminal.ts';
import { routeLine, textReport } from './text/report.ts';

export type Format = 'text' | 'json';

export interface PrintOptions {
  readonly format: Format;
  /** Every route, in place of the strongest few. */
  readonly pairs?: boolean | undefined;
  readonly verbose?: boolean | undefined;
  /** A file to write in place of stdout. */
  readonly output?: string | undefined;
}

function* withPairs(text: string, check: Check): Generator<string> {
  yield `${text}\n`;
  for (const route of check.allRoutes()) yield `${printable(routeLine(route))}\n`;
}

async function chunksOf(check: Check, { format, pairs, verbose, output }: PrintOptions): Promise<Iterable<string>> {
  const { report } = check;
  if (format === 'json') return jsonChunks(report, pairs ? check.allRoutes() : undefined);
  const screen = output ? PLAIN_SCREEN : screenOf(process.stdout);
  const { sheet } = await textReport(report, { screen, cwd: process.cwd(), verbose });
  return pairs ? withPairs(`${sheet}`, check) : [`${sheet}`];
}

export async function printCheck(check: Check, options: PrintOptions): Promise<void> {
  const chunks = await chunksOf(check, options);
  await (options.output ? writeFile(chunks, options.output) : writeStdout(chunks));
}
