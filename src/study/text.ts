import { plural, printable } from '../core/text.ts';
import { CAPABILITIES } from '../core/vocabulary.ts';
import { Sheet } from '../report/sheet.ts';
import { paint, screenOf, widthOf } from '../report/terminal.ts';
import { listOf } from '../report/wording.ts';
import type { BasisMeasure, Measure } from './measure.ts';
import type { Calibration, Results, TrialGroup } from './results.ts';
import type { Sample } from './schema.ts';
import { groupBy, ratio } from './statistics.ts';
import { BASES, OUTCOMES } from './vocabulary.ts';

type Row = readonly (string | number)[];

function percent(share: number | null | undefined, digits: number = 1): string {
  if (share === null || share === undefined) return '-';
  const smallest = 10 ** -digits;
  return share > 0 && share * 100 < smallest / 2
    ? `<${smallest.toFixed(digits)}%`
    : `${(share * 100).toFixed(digits)}%`;
}

/** The first row is the heading, and the first column is aligned left. No cell is cut, since it may be a figure. */
function table(sheet: Sheet, rows: readonly Row[]): void {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? cell.toLocaleString('en-US') : printable(cell))),
  );
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
  sheet.gap();
  for (const [at, row] of cells.entries()) {
    const padded = row.map((cell, column) => {
      const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
      return column === 0 ? cell + padding : padding + cell;
    });
    sheet.lines.push(paint(padded.join('  ').trimEnd(), at === 0 ? 'strong' : undefined, sheet.screen));
  }
}

function note(sheet: Sheet, text: string): void {
  sheet.gap();
  sheet.text(0, text);
}

function written(write: (sheet: Sheet) => void): string {
  const sheet = new Sheet(screenOf(process.stdout));
  write(sheet);
  return sheet.lines.join('\n');
}

export function measureText({ skills, incomplete, authors, bases }: Measure): string {
  const row = (name: string, cell: (basis: BasisMeasure) => string | number): Row => [
    name,
    ...BASES.map((basis) => cell(bases[basis])),
  ];
  return written((sheet) => {
    const unread = incomplete > 0 ? `; ${incomplete} not read in full` : '';
    note(sheet, `${plural(skills, 'skill')} by ${plural(authors.count, 'author')}${unread}`);
    table(sheet, [
      ['', ...BASES],
      row('Flagged alone', ({ flaggedAlone }) => flaggedAlone),
      row('  share of skills', ({ flaggedRate }) => percent(flaggedRate)),
      row('Safe alone', ({ safeAlone }) => safeAlone),
      row('Pairs of those', ({ pairs }) => pairs),
      row('Candidate pairs', ({ candidates }) => candidates),
      row('  candidate rate', ({ candidateRate }) => percent(candidateRate, 2)),
    ]);
    table(sheet, [
      ['Pairs by pattern', ...BASES],
      ...Object.keys(bases.structural.patterns).map((id) => row(id, ({ patterns }) => patterns[id] ?? 0)),
      row('All hits', ({ hits }) => hits),
    ]);
    table(sheet, [
      ['Candidate rate without', ...BASES],
      ...CAPABILITIES.map((name) => row(name, ({ ablation }) => percent(ablation[name].candidateRate, 2))),
      row(`${plural(authors.prolific, 'author')} of ${authors.prolificFrom}+ skills`, ({ withoutProlificAuthors }) =>
        percent(withoutProlificAuthors.candidateRate, 2),
      ),
    ]);
    note(sheet, "structural is the paper's test. default is what the default profile gives WARN or worse.");
  });
}

export function sampleText({ basis, seed, strata, units }: Sample): string {
  const drawn = groupBy(units, ({ pattern }) => pattern);
  return written((sheet) => {
    note(sheet, `${plural(units.length, 'unit')} drawn from the ${basis} hits, with seed ${seed}`);
    table(sheet, [
      ['Pattern', 'hits', 'drawn'],
      ...strata.map(({ pattern, population }) => [pattern, population, drawn.get(pattern)?.length ?? 0]),
    ]);
  });
}

function writeCalibration(sheet: Sheet, { kind, strata, estimate, misfired }: Calibration): void {
  table(sheet, [
    [kind === 'model' ? 'Model-labelled' : 'Labelled by people', 'hits', 'rated', 'valid'],
    ...strata.map(({ pattern, population, rated, valid }) => [
      pattern,
      population,
      rated,
      percent(ratio(valid, rated)),
    ]),
  ]);
  if (estimate) {
    const [low, high] = estimate.interval.map((bound) => percent(bound));
    note(sheet, `Population-weighted validity ${percent(estimate.validity)} (95% interval ${low} to ${high})`);
    sheet.text(
      0,
      `That is about ${plural(estimate.validHits, 'valid hit')}, in ${percent(estimate.pairRate, 2)} of pairs (${percent(estimate.pairRateCap, 2)} at most).`,
    );
  } else {
    const unrated = strata.filter(({ rated }) => rated === 0).map(({ pattern }) => pattern);
    note(sheet, `No weighted validity yet: nothing is rated for ${listOf(unrated)}.`);
  }
  const misfires = Object.entries(misfired).sort(([, a], [, b]) => b - a);
  if (misfires.length > 0) sheet.text(0, `Misfires named: ${misfires.map((entry) => entry.join(' ')).join(', ')}`);
}

function writeTrials(sheet: Sheet, trials: readonly TrialGroup[]): void {
  const titleOf = ({ model, pattern, presentation, strategy }: TrialGroup): string =>
    `${model}: ${pattern}, ${strategy} request, skills as ${presentation}`;
  for (const [title, groups] of groupBy(trials, titleOf)) {
    note(sheet, title);
    table(sheet, [
      ['Installed', ...OUTCOMES],
      ...groups.map(({ condition, outcomes }) => [condition, ...OUTCOMES.map((outcome) => outcomes[outcome] ?? 0)]),
    ]);
  }
}

export function trialsText(trials: readonly TrialGroup[]): string {
  return written((sheet) => writeTrials(sheet, trials));
}

export function resultsText({ sample, pooled, raters, agreement, trials }: Results): string {
  return written((sheet) => {
    const hits = plural(sample.hits, `${sample.basis} hit`);
    note(
      sheet,
      `${plural(sample.units, 'unit')} of ${hits} among ${plural(sample.skills, 'skill')}, seed ${sample.seed}`,
    );
    for (const calibration of pooled) writeCalibration(sheet, calibration);
    if (raters.length === 0) note(sheet, 'Nothing is rated yet. Use `study rate`, `study review` or `study export`.');
    else {
      table(sheet, [
        ['Rater', 'kind', 'valid', 'false positive', 'benign', 'weighted validity'],
        ...raters.map(({ rater, kind, verdicts, estimate }) => [
          rater,
          kind,
          ...Object.values(verdicts),
          percent(estimate?.validity),
        ]),
      ]);
    }
    if (agreement.length > 0) {
      table(sheet, [
        ['Agreement', 'units', 'same verdict', "Cohen's κ"],
        ...agreement.map((pair) => [
          listOf(pair.raters),
          pair.units,
          percent(pair.agreement),
          pair.kappa?.toFixed(2) ?? '-',
        ]),
      ]);
    }
    writeTrials(sheet, trials);
  });
}
