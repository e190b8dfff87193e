import { messageOf } from '../core/errors.ts';
import { Sheet } from '../report/sheet.ts';
import type { Screen } from '../report/terminal.ts';
import type { Exhibit } from '../report/text/cards.ts';
import { excerptAt } from '../skill/excerpt.ts';
import { readSkill } from '../skill/read.ts';
import type { Skill, SkillFile } from '../skill/types.ts';

const LINES_AROUND = 5;
const DEEPEST_INDENT = 16;

function drawLines(sheet: Sheet, file: SkillFile, { line, target }: Exhibit): void {
  const first = Math.max(1, line - LINES_AROUND);
  const lines = file.text.replace(/\n$/, '').split('\n', line + LINES_AROUND);
  const digits = String(lines.length).length;
  for (const [offset, text] of lines.slice(first - 1).entries()) {
    const number = first + offset;
    const indent = ' '.repeat(Math.min(DEEPEST_INDENT, text.length - text.trimStart().length));
    const gutter = `${number === line ? '>' : ' '} ${String(number).padStart(digits)} │ `;
    const masked = indent + excerptAt(file, number, number === line ? target : undefined);
    sheet.text([0, gutter.length], ['faint', gutter], number === line ? ['strong', masked] : masked);
  }
}

/** The lines around a piece of evidence, with secrets masked. A candidate is shown from the bytes that were checked. */
export function sourceAround(exhibit: Exhibit, candidates: readonly Skill[], screen: Screen): Sheet {
  const sheet = new Sheet(screen);
  sheet.text(0, ['strong', exhibit.skill], '  ', ['place', `${exhibit.file}:${exhibit.line}`]);
  try {
    const skill = candidates.find(({ path }) => path === exhibit.path) ?? readSkill(exhibit.path);
    const file = skill.files.find(({ path }) => path === exhibit.file);
    if (file?.text) {
      drawLines(sheet, file, exhibit);
      return sheet;
    }
    sheet.text(2, ['faint', 'This is not a text file of the skill, so there are no lines around it.']);
  } catch (error) {
    sheet.text(2, ['faint', messageOf(error)]);
  }
  sheet.text(2, exhibit.excerpt);
  return sheet;
}
