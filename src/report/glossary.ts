import { loadPatterns } from '../compose/patterns.ts';
import type { Report } from '../gate/report.ts';

/** Our own words about the patterns and rules that a report names. */
export interface Glossary {
  summaryOf(pattern: string): string;
}

export async function loadGlossary(report: Report): Promise<Glossary> {
  const summaries = new Map([
    ...(await loadPatterns()).map(({ id, summary }) => [id, summary] as const),
    ...report.sets.flatMap(({ patterns }) => patterns.map(({ pattern, summary }) => [pattern, summary] as const)),
  ]);
  return { summaryOf: (pattern) => summaries.get(pattern) ?? '' };
}
