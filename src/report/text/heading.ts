import { plural } from '../../core/text.ts';
import type { Report, SkillReport } from '../../gate/report.ts';
import type { Concern } from '../concerns.ts';
import type { Sheet, Span } from '../sheet.ts';
import { widthOf } from '../terminal.ts';
import { abilitiesOf, installedCount, listOf, subjectOf } from '../wording.ts';

const PASS_INDENT = 'PASS  '.length;
const NO_ABILITY = 'uses no files, network, programs or secrets';

/** `can read any file and run named programs`, with open reach in bold. */
export function abilitySpans({ capabilities }: SkillReport): Span[] {
  const abilities = abilitiesOf(capabilities);
  if (abilities.length === 0) return [NO_ABILITY];
  return abilities.flatMap(({ words, reach }, at): Span[] => [
    at === 0 ? 'can ' : at === abilities.length - 1 ? ' and ' : ', ',
    reach === 'open' ? ['strong', words] : words,
  ]);
}

/** As many whole abilities as fit. */
function abilitiesWithin({ capabilities }: SkillReport, width: number): string {
  const words = abilitiesOf(capabilities).map(({ words }) => words);
  if (words.length === 0) return NO_ABILITY;
  let most = words.length;
  while (most > 1 && widthOf(`can ${listOf(words, most)}`) > width) most--;
  return `can ${listOf(words, most)}`;
}

/** The verdict, and what each of a few skills can do. */
export function drawHeading(sheet: Sheet, report: Report): void {
  const { verdict, command, skills } = report;
  sheet.text([0, verdict.length + 2], [verdict, verdict], `  ${subjectOf(report)}`);
  if (command === 'audit' || (command === 'scan' && skills.length > 1)) return;
  for (const skill of skills.slice(0, 3)) sheet.text([0, 2], `${skill.name} `, ...abilitySpans(skill), '.');
}

export function drawTally(sheet: Sheet, { skills }: Report): void {
  const counts = (['BLOCK', 'DANGER', 'WARN', 'PASS'] as const).flatMap((level) => {
    const count = skills.filter(({ verdict }) => verdict === level).length;
    return count > 0 ? [plural(count, level, level)] : [];
  });
  sheet.text(0, `Skills: ${counts.join(' · ')}`);
}

/** Two lines at most: what it can do, then what it was checked against and what did not gate. */
export function drawPass(sheet: Sheet, report: Report, concerns: readonly Concern[]): void {
  const { command, skills, waived } = report;
  const lone = command !== 'audit' && skills.length === 1 ? skills[0] : undefined;
  const noted = concerns.filter((concern) => !concern.waived).length;
  const installed = command === 'install' && lone ? installedCount(report) : 0;
  const remarks = [
    installed > 0 ? `Checked beside ${plural(installed, 'skill')}.` : '',
    waived > 0 ? `${plural(waived, 'item')} waived.` : '',
    noted > 0 ? `${plural(noted, 'note needs', 'notes need')} no action (--verbose).` : '',
  ].filter(Boolean);
  while (remarks.length > 1 && widthOf(remarks.join(' ')) > sheet.screen.width - PASS_INDENT) remarks.pop();
  if (lone) {
    const room = sheet.screen.width - widthOf(`PASS  ${lone.name} .`);
    sheet.row(0, ['PASS', 'PASS'], '  ', ['strong', lone.name], ` ${abilitiesWithin(lone, room)}.`);
  } else {
    sheet.row(0, ['PASS', 'PASS'], `  ${subjectOf(report)}.`);
  }
  if (remarks.length > 0) sheet.row(PASS_INDENT, ['faint', remarks.join(' ')]);
}
