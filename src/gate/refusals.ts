import type { Grant } from '../policy/ledger.ts';
import { IndexDatabase } from '../store/database.ts';
import type { FindingReport, RouteReport } from './report.ts';
import type { Check } from './types.ts';

const CHECKS_KEPT = 30;

/** A finding or route that a recent command showed. */
export type Shown =
  | { readonly kind: 'finding'; readonly finding: FindingReport; readonly skill: string; readonly path: string }
  | { readonly kind: 'route'; readonly route: RouteReport };

interface Kept {
  readonly shown: readonly Shown[];
  readonly grants: readonly Grant[];
}

function idOf(shown: Shown): string {
  return shown.kind === 'finding' ? shown.finding.id : shown.route.id;
}

/** Keeps what a check showed, so that `allow ID` and `explain ID` can find it without the skill being there. */
export function keepCheck(index: IndexDatabase, { report, admission }: Check): void {
  const shown: Shown[] = [
    ...report.routes.map((route): Shown => ({ kind: 'route', route })),
    ...report.skills.flatMap(({ name, path, findings }) =>
      findings.map((finding): Shown => ({ kind: 'finding', finding, skill: name, path })),
    ),
  ];
  if (shown.length === 0) return;
  const ids = ` ${shown.map(idOf).join(' ')} `;
  const kept = JSON.stringify({ shown, grants: admission.grants } satisfies Kept);
  index.write((database) => {
    database.prepare('DELETE FROM checks WHERE ids = ?').run(ids);
    database.prepare('INSERT INTO checks VALUES (?, ?)').run(ids, kept);
    database
      .prepare('DELETE FROM checks WHERE rowid NOT IN (SELECT rowid FROM checks ORDER BY rowid DESC LIMIT ?)')
      .run(CHECKS_KEPT);
  });
}

/** The latest showing of an id, with the waivers that would cover it: none where it does not gate. */
export function findShown(id: string): (Shown & { readonly grants: readonly Grant[] }) | undefined {
  const index = new IndexDatabase(() => {});
  try {
    const kept = index.use((database): Kept | undefined => {
      const text = database
        .prepare<[string], string>('SELECT kept FROM checks WHERE instr(ids, ?) ORDER BY rowid DESC LIMIT 1')
        .pluck()
        .get(` ${id} `);
      return text === undefined ? undefined : JSON.parse(text);
    });
    const shown = kept?.shown.find((item) => idOf(item) === id);
    return kept && shown && { ...shown, grants: kept.grants.filter(({ ids }) => ids.includes(id)) };
  } finally {
    index.close();
  }
}
