import { sum } from '../../src/study/statistics.ts';

/** How a yes-or-no answer fared against the labels. */
export interface Confusion {
  readonly both: number;
  readonly extra: number;
  readonly missed: number;
  readonly neither: number;
}

export function confusionOf(answers: Iterable<readonly [truth: boolean, found: boolean]>): Confusion {
  const counts = { both: 0, extra: 0, missed: 0, neither: 0 };
  for (const [truth, found] of answers) counts[truth ? (found ? 'both' : 'missed') : found ? 'extra' : 'neither']++;
  return counts;
}

/** Cohen's κ. NaN when both sides always give one and the same answer. */
export function kappa({ both, extra, missed, neither }: Confusion): number {
  return (
    (2 * (both * neither - extra * missed)) /
    ((both + extra) * (extra + neither) + (both + missed) * (missed + neither))
  );
}

/** Of the values that are defined. */
export function mean(values: readonly number[]): number {
  const defined = values.filter((value) => !Number.isNaN(value));
  return sum(defined) / defined.length;
}

/** `12.5% (1/8)`. */
export function share(count: number, total: number): string {
  return `${total === 0 ? '-' : `${((100 * count) / total).toFixed(1)}%`} (${count}/${total})`;
}

export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0]?.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0))) ?? [];
  for (const row of cells)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    );
  console.log();
}

export type Measure = readonly [name: string, result: string, target: string];
