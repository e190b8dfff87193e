import { join } from 'node:path';
import { plural } from '../core/text.ts';
import { Sheet } from '../report/sheet.ts';
import { clip, type Screen, widthOf } from '../report/terminal.ts';
import { drawLeftOut, drawSome } from '../report/text/attenuation.ts';
import { listOf, nameSets, shortPath } from '../report/wording.ts';
import type { Catalog } from './catalog.ts';
import type { Claim } from './entry.ts';
import { describeLevel } from './levels.ts';
import type { Overlap } from './overlaps.ts';

export interface CatalogView {
  readonly screen: Screen;
  readonly cwd: string;
  readonly verbose: boolean;
  readonly onlyOverlaps: boolean;
}

const HEADINGS = ['TARGET', 'ACTION', 'SKILL', 'LEVEL', 'FUNCTION'];
const INFERRED = '~';

function cellOf(claim: Claim | undefined): string {
  return claim ? `${claim.source === 'inferred' ? INFERRED : ''}${claim.value}` : '';
}

function headingOf({ query, sets, skills, total }: Catalog): string {
  if (sets.length === 0) return 'No agent or skills folder was found.';
  const where = nameSets(sets);
  const terms = [
    query.targets && `target ${query.targets.join(' or ')}`,
    query.action && `action ${query.action}`,
    query.function && `function ${query.function}`,
    query.level && `level ${describeLevel(query.level)}`,
  ].filter(Boolean);
  const all = `${plural(total, 'skill')} in ${where}`;
  return terms.length > 0 ? `${skills.length} of ${all}, for ${terms.join(', ')}` : all;
}

function drawTable(sheet: Sheet, { skills }: Catalog, { cwd, verbose }: CatalogView): void {
  if (skills.length === 0) return;
  const rows = skills.map(({ target, action, name, level, function: offered }) => [
    cellOf(target) || '-',
    cellOf(action) || '-',
    name,
    cellOf(level),
    cellOf(offered),
  ]);
  const widths = HEADINGS.map((heading, column) => {
    const widest = rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0);
    return widest && Math.min(Math.max(widest, heading.length), Math.floor(sheet.screen.width * 0.38));
  });
  const lineOf = (cells: readonly string[]): string =>
    widths
      .map((width, column) => {
        const text = width ? clip(cells[column] ?? '', width) : '';
        return width ? text + ' '.repeat(width + 2 - widthOf(text)) : '';
      })
      .join('')
      .trimEnd();
  sheet.gap();
  sheet.row(0, ['faint', lineOf(HEADINGS)]);
  for (const [at, { path, description }] of skills.entries()) {
    sheet.row(0, lineOf(rows[at] ?? []));
    if (!verbose) continue;
    sheet.text(4, ['place', shortPath(path, cwd)]);
    if (description) sheet.row(4, ['faint', description.replace(/\s+/g, ' ')]);
  }
}

function drawOverlap(sheet: Sheet, { action, target, inferred, skills }: Overlap, { cwd, verbose }: CatalogView): void {
  const names = skills.map(({ name }) => name);
  const title = `${inferred ? INFERRED : ''}${action} ${target}`;
  if (!verbose && new Set(names).size === names.length) {
    sheet.text([2, 4], ['strong', title], `: ${listOf(names)}`);
    return;
  }
  sheet.text([2, 4], ['strong', title], ':');
  for (const { name, path } of skills) sheet.text([4, 6], `${name} `, ['place', shortPath(path, cwd)]);
}

export function catalogText(catalog: Catalog, view: CatalogView): Sheet {
  const { skills, overlaps, leftOut, problems, notices } = catalog;
  const sheet = new Sheet(view.screen);
  sheet.text([0, 2], ['strong', headingOf(catalog)]);
  if (skills.some(({ action, target }) => action?.source === 'inferred' || target?.source === 'inferred'))
    sheet.text(0, ['faint', `${INFERRED} marks what is inferred from a name and description.`]);
  if (!view.onlyOverlaps) drawTable(sheet, catalog, view);
  if (overlaps.length > 0 || view.onlyOverlaps) {
    sheet.gap();
    sheet.text(0, ['strong', overlaps.length > 0 ? plural(overlaps.length, 'overlap') : 'No overlaps']);
    for (const overlap of overlaps) drawOverlap(sheet, overlap, view);
  }
  drawLeftOut(sheet, leftOut, view.verbose);
  if (problems.length > 0) {
    sheet.gap();
    sheet.text(0, ['WARN', plural(problems.length, 'wrong declaration')]);
    drawSome(sheet, problems, view.verbose, ({ path, file, line, message }) => {
      const source = path.endsWith(file) ? path : join(path, file);
      sheet.text([2, 4], ['place', `${shortPath(source, view.cwd)}:${line}`], `: ${message}`);
    });
  }
  for (const notice of notices) sheet.text([0, 2], ['WARN', '! '], notice);
  return sheet;
}
