import { plural } from '../../core/text.ts';
import type { Report } from '../../gate/report.ts';
import { type Concern, pathsOf } from '../concerns.ts';
import { agentOwnedNote, allowAllCommand, allowCommand, type Fix, fixesOf, removeCommands } from '../fixes.ts';
import type { Sheet, Span } from '../sheet.ts';
import { listOf } from '../wording.ts';

export interface AdviceOptions {
  readonly cwd: string;
  /** The policy file that forbids waivers. */
  readonly waiversForbiddenBy?: string | undefined;
  readonly verbose?: boolean | undefined;
  /** A question follows, and answering it is the way to accept. */
  readonly asking?: boolean | undefined;
}

const FIXES_SHOWN = 2;
const SKILLS_IN_A_FIX = 4;
const IDS_IN_A_COMMAND = 6;

function drawFix(sheet: Sheet, fix: Fix, first: boolean, complete: boolean, cwd: string): void {
  const names = fix.skills.map(({ name }) => name);
  const closes = `To close ${listOf(fix.closes, 3)}`;
  if (!complete && names.length > SKILLS_IN_A_FIX) {
    sheet.text(
      0,
      `${closes}, take out ${plural(names.length, 'skill')}: ${listOf(names, 2)}. --verbose gives the command.`,
    );
    return;
  }
  const them = names.length > 1 ? 'them' : 'it';
  const who: Span = ['strong', listOf(names, SKILLS_IN_A_FIX)];
  if (!fix.movable) sheet.text(0, `${closes}, remove `, who, ':');
  else if (first) sheet.text(0, `${closes}, remove `, who, ` or move ${them} to another project or agent:`);
  else sheet.text(0, `${closes}, remove or move `, who, ':');
  for (const command of removeCommands(fix, cwd)) sheet.command(2, command);
  const note = agentOwnedNote(fix);
  if (note) sheet.text(2, note);
}

function drawAllow(sheet: Sheet, report: Report, concerns: readonly Concern[], { cwd, verbose }: AdviceOptions): void {
  const ids = [...new Set(concerns.flatMap(({ ids }) => ids))];
  const many = ids.length > IDS_IN_A_COMMAND && report.command !== 'install';
  // `allow --all` would also waive what the level left out of this report.
  const isWholeAudit = report.command === 'audit' && !report.attenuation;
  const everything = isWholeAudit && ids.length > 2 ? allowAllCommand(report, cwd) : undefined;
  if (everything) {
    sheet.text(0, 'Once you have reviewed it all, to hear only of new risk:');
    sheet.command(2, everything);
  } else if (many) {
    sheet.text(0, `To accept one that you have reviewed${verbose ? '' : ', with its id from --verbose'}:`);
    sheet.command(2, allowCommand(['ID']));
  } else {
    const again = report.command === 'install' ? ', record a waiver and try again' : '';
    sheet.text(0, `If you have read these lines and trust them${again}:`);
    sheet.command(2, allowCommand(ids));
  }
}

/** Removing other skills would not let such a candidate in. */
function blocksAlone({ skills }: Report, concerns: readonly Concern[]): boolean {
  const arriving = new Set(skills.map(({ path }) => path));
  const isOwn = (concern: Concern): boolean =>
    concern.kind === 'finding' || pathsOf(concern.route).every((path) => arriving.has(path));
  return concerns.some((concern) => concern.level === 'BLOCK' && isOwn(concern));
}

/** The ways on from what gates: the smallest fix, or a waiver for the concerns that were listed. */
export function drawAdvice(sheet: Sheet, report: Report, listed: readonly Concern[], options: AdviceOptions): void {
  const fixes = fixesOf(report);
  const complete = options.verbose === true;
  const most = report.command !== 'install' ? FIXES_SHOWN : blocksAlone(report, listed) ? 0 : fixes.length;
  // A large fix is only summed up, and that reads the same for each set that needs one.
  const isRepeat = ({ skills, closes }: Fix, at: number): boolean =>
    skills.length > SKILLS_IN_A_FIX && fixes.slice(0, at).some((earlier) => `${earlier.closes}` === `${closes}`);
  const shown = complete ? fixes : fixes.filter((fix, at) => !isRepeat(fix, at)).slice(0, most);
  sheet.gap();
  for (const fix of shown) drawFix(sheet, fix, fix === shown.find(({ movable }) => movable), complete, options.cwd);
  if (options.waiversForbiddenBy) sheet.text(0, `${options.waiversForbiddenBy} forbids waivers.`);
  else if (!options.asking) drawAllow(sheet, report, listed, options);
}
