import { printable } from '../core/text.ts';
import type { Check } from '../gate/types.ts';
import { jsonChunks, safeJson } from './json.ts';
import { writeFile, writeStdout } from './output.ts';
import { loadRuleNotes } from './rule-notes.ts';
import { PLAIN_SCREEN, screenOf } from './terminal.ts';
import { routeLine, textReport } from './text/report.ts';

export type Format = 'text' | 'json' | 'sarif' | 'html';

export interface PrintOptions {
  readonly format: Format;
  /** Every route, in place of the strongest few. */
  readonly pairs?: boolean | undefined;
  readonly verbose?: boolean | undefined;
  readonly accepted?: boolean | undefined;
  /** A file to write in place of stdout. */
  readonly output?: string | undefined;
  /** The user's catalog files, which describe their own rules. */
  readonly extraFiles?: readonly string[] | undefined;
}

function* withPairs(text: string, check: Check): Generator<string> {
  yield `${text}\n`;
  for (const route of check.allRoutes()) yield `${printable(routeLine(route))}\n`;
}

async function chunksOf(check: Check, options: PrintOptions): Promise<Iterable<string>> {
  const { report, waiversForbiddenBy } = check;
  const { format, pairs, verbose, accepted, output, extraFiles } = options;
  const cwd = process.cwd();
  switch (format) {
    case 'json':
      return jsonChunks(report, pairs ? check.allRoutes() : undefined);
    case 'sarif': {
      const { sarifLog } = await import('./sarif/log.ts');
      return [safeJson(sarifLog(report, await loadRuleNotes(extraFiles), cwd), 2), '\n'];
    }
    case 'html': {
      const { htmlReport } = await import('./html/document.ts');
      return [htmlReport(report, await loadRuleNotes(extraFiles), cwd)];
    }
    case 'text': {
      const screen = output ? PLAIN_SCREEN : screenOf(process.stdout);
      const { sheet } = await textReport(report, { screen, cwd, verbose, accepted, extraFiles, waiversForbiddenBy });
      return pairs ? withPairs(`${sheet}`, check) : [`${sheet}`];
    }
  }
}

export async function printCheck(check: Check, options: PrintOptions): Promise<void> {
  const chunks = await chunksOf(check, options);
  await (options.output ? writeFile(chunks, options.output) : writeStdout(chunks));
}
