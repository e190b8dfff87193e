import { crc32 } from 'node:zlib';
import { DamagedRow, type IndexDatabase } from './database.ts';

/** A label and its summary as JSON, so that a caller parses only what it needs. */
export interface LabelRow {
  readonly digest: string;
  readonly summary: string;
  readonly label: string;
}

/** What a skill's files looked like when it had this digest. */
export interface StampRow {
  readonly path: string;
  readonly stamp: string;
  readonly digest: string;
}

function checksumOf({ digest, summary, label }: LabelRow): number {
  return crc32(label, crc32(summary, crc32(digest)));
}

/** Labels by digest, for one version of the catalog. */
export class LabelStore {
  readonly #index: IndexDatabase;
  readonly #build: string;
  readonly #catalog: string;

  /** `build` stands for our code and catalog, and `extras` for the user's catalog files. */
  constructor(index: IndexDatabase, build: string, extras: string) {
    this.#index = index;
    this.#build = build;
    this.#catalog = `${build}+${extras}`;
  }

  stamps(paths: readonly string[]): Map<string, StampRow> {
    return this.#index.use((database) => {
      const rows = database
        .prepare<[string], StampRow>('SELECT * FROM skills WHERE path IN (SELECT value FROM json_each(?))')
        .all(JSON.stringify(paths));
      return new Map(rows.map((row) => [row.path, row]));
    });
  }

  labels(digests: readonly string[]): Map<string, LabelRow> {
    return this.#index.use((database) => {
      const rows = database
        .prepare<[string, string], LabelRow & { checksum: number }>(
          'SELECT digest, checksum, summary, label FROM labels WHERE catalog = ? AND digest IN (SELECT value FROM json_each(?))',
        )
        .all(this.#catalog, JSON.stringify(digests));
      if (rows.some((row) => row.checksum !== checksumOf(row))) throw new DamagedRow('a label fails its checksum');
      return new Map(rows.map((row) => [row.digest, row]));
    });
  }

  digests(): string[] {
    return this.#index.use((database) =>
      database.prepare<[string], string>('SELECT digest FROM labels WHERE catalog = ?').pluck().all(this.#catalog),
    );
  }

  save(labels: readonly LabelRow[], stamps: readonly StampRow[]): void {
    if (labels.length + stamps.length === 0) return;
    this.#index.write((database) => {
      // Labels of other builds will not be asked for again. `,` is the character after `+`.
      database
        .prepare('DELETE FROM labels WHERE catalog < ? OR catalog >= ?')
        .run(`${this.#build}+`, `${this.#build},`);
      const putLabel = database.prepare('INSERT OR REPLACE INTO labels VALUES (?, ?, ?, ?, ?)');
      for (const row of labels) putLabel.run(this.#catalog, row.digest, checksumOf(row), row.summary, row.label);
      const putStamp = database.prepare('INSERT OR REPLACE INTO skills VALUES (?, ?, ?)');
      for (const { path, stamp, digest } of stamps) putStamp.run(path, stamp, digest);
    });
  }
}
