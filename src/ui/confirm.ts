import { plural, printable } from '../core/text.ts';
import type { Check } from '../gate/types.ts';
import { Sheet } from '../report/sheet.ts';
import { paint, screenOf } from '../report/terminal.ts';
import { textReport } from '../report/text/report.ts';
import { sentence } from '../report/wording.ts';
import type { Skill } from '../skill/types.ts';
import { type Dialogue, withDialogue } from './dialogue.ts';
import { edited } from './keys.ts';
import { canAsk } from './terminal.ts';

export interface ConfirmOptions {
  /** The candidates, whose bytes are what `detail` shows. */
  readonly skills: readonly Skill[];
  /** What a yes does. */
  readonly action: 'install' | 'update' | 'run';
  readonly verbose?: boolean | undefined;
}

/** Undefined when the person cancels. */
async function readLine({ keyboard, openFrame }: Dialogue, prompt: string): Promise<string | undefined> {
  let line = '';
  const frame = openFrame({ lines: [], input: prompt });
  for (;;) {
    const press = await keyboard.next();
    if (press.name === 'enter' || press.name === 'cancel') {
      frame.close([prompt + printable(line)]);
      return press.name === 'enter' ? line : undefined;
    }
    line = edited(line, press);
    frame.draw({ lines: [], input: prompt + printable(line) });
  }
}

/** Shows the report on stderr and asks. Only a WARN or a DANGER can be answered, and only at a terminal. */
export async function confirm(
  { report, waiversForbiddenBy }: Check,
  { skills, action, verbose }: ConfirmOptions,
): Promise<boolean> {
  const { verdict } = report;
  const screen = screenOf(process.stderr);
  const asking = (verdict === 'WARN' || verdict === 'DANGER') && !waiversForbiddenBy && canAsk();
  const { sheet, exhibits } = await textReport(report, {
    screen,
    cwd: process.cwd(),
    asking,
    verbose,
    waiversForbiddenBy,
  });
  process.stderr.write(asking ? `${sheet}\n` : `${sheet}`);
  if (!asking) return verdict === 'PASS';

  const say = (text: string): void => {
    const note = new Sheet(screen);
    note.text(0, ['faint', text]);
    process.stderr.write(`${note}`);
  };
  const accepted = verdict === 'WARN' ? ['y', 'yes'] : ['yes'];
  const question = verdict === 'WARN' ? `${sentence(`${action} anyway?`)} [y/N]` : `Type yes to ${action} anyway:`;
  const help = `"detail N" shows the source around [N]. Enter declines.`;
  say(help);
  return withDialogue(async (dialogue) => {
    for (;;) {
      const answer = (await readLine(dialogue, `${paint(question, verdict, screen)} `))?.trim().toLowerCase() ?? '';
      if (accepted.includes(answer)) return true;
      if (['', 'n', 'no', 'q', 'quit'].includes(answer)) return false;
      const request = /^d(?:etails?)?\s*\[?(\d*)\]?$/.exec(answer);
      const exhibit = request && exhibits[Number(request[1] || 1) - 1];
      if (exhibit) {
        const { sourceAround } = await import('./source.ts');
        process.stderr.write(`\n${sourceAround(exhibit, skills, screen)}\n`);
      } else if (request) say(`The report numbers ${plural(exhibits.length, 'line')}, from [1].`);
      else say(`${verdict === 'WARN' ? 'Answer y or n.' : `Only the whole word "yes" ${action}s.`} ${help}`);
    }
  });
}
