import { plural } from '../../core/text.ts';
import type { Attenuation, LeftOut } from '../../gate/report.ts';
import type { Sheet } from '../sheet.ts';
import { castOf } from '../wording.ts';

const SHOWN = 5;

/** The first few items, or all of them. */
export function drawSome<Item>(
  sheet: Sheet,
  items: readonly Item[],
  verbose: boolean,
  draw: (item: Item) => void,
): void {
  const shown = verbose ? items : items.slice(0, SHOWN);
  for (const item of shown) draw(item);
  if (shown.length < items.length)
    sheet.text(2, ['faint', `And ${items.length - shown.length} more. --verbose lists them.`]);
}

export function drawLeftOut(sheet: Sheet, leftOut: readonly LeftOut[], verbose: boolean): void {
  if (leftOut.length === 0) return;
  sheet.gap();
  sheet.text(0, ['strong', `Left out: ${plural(leftOut.length, 'skill')}`]);
  drawSome(sheet, leftOut, verbose, ({ name, why, file, line }) =>
    sheet.text([2, 4], `${name} ${why}`, ['place', file ? ` ${file}:${line}` : '']),
  );
}

/** What `audit --level` adds to the report. */
export function drawAttenuation(sheet: Sheet, attenuation: Attenuation, severalSets: boolean, verbose: boolean): void {
  const { level, leftOut, closedPatterns, closedRoutes } = attenuation;
  drawLeftOut(sheet, leftOut, verbose);
  sheet.gap();
  const total = closedPatterns.reduce((sum, { closed }) => sum + closed, 0);
  const outcome = leftOut.length === 0 ? 'sees every skill, so it closes' : 'closes';
  sheet.text(0, ['strong', `Level ${level} ${outcome} ${total > 0 ? plural(total, 'route') : 'no route'}`]);
  drawSome(sheet, closedPatterns, verbose, ({ set, pattern, grade, level: was, closed, remaining }) => {
    const counts = `${plural(closed, 'route')} closed, ${plural(remaining, 'remains', 'remain')}`;
    sheet.text([2, 4], [was, was], ` ${pattern} (${grade}): ${counts}${severalSets ? ` in ${set}` : ''}`);
    const routes = closedRoutes.filter((route) => route.pattern === pattern && route.grade === grade);
    for (const route of verbose ? routes : routes.slice(0, 1)) sheet.row(4, ['faint', castOf(route)]);
  });
  sheet.gap();
}
