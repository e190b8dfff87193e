import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { codeOf, messageOf } from '../core/errors.ts';
import { sqlite } from '../core/native.ts';
import { stateHome } from '../core/paths.ts';

const FORMAT_VERSION = 1;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS labels (
    catalog TEXT NOT NULL, digest TEXT NOT NULL, checksum INTEGER NOT NULL, summary TEXT NOT NULL, label TEXT NOT NULL,
    PRIMARY KEY (catalog, digest)
  );
  CREATE TABLE IF NOT EXISTS skills (path TEXT PRIMARY KEY, stamp TEXT NOT NULL, digest TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS sets (
    key TEXT PRIMARY KEY, roots TEXT NOT NULL, contents TEXT NOT NULL,
    structural_union INTEGER NOT NULL, open_union INTEGER NOT NULL
  );
  CREATE TABLE IF NOT EXISTS members (
    set_key TEXT NOT NULL, path TEXT NOT NULL, digest TEXT NOT NULL, PRIMARY KEY (set_key, path)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS checks (ids TEXT NOT NULL, kept TEXT NOT NULL);
  PRAGMA user_version = ${FORMAT_VERSION};
`;

/** Thrown for a row that SQLite can read and that we did not write. */
export class DamagedRow extends Error {}

class NewerFormat extends Error {}

function isDamage(error: unknown): boolean {
  return (
    error instanceof DamagedRow ||
    error instanceof SyntaxError ||
    /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error) ?? '')
  );
}

/** The index file. All that it holds can be made again, so no fault of it stops a command. */
export class IndexDatabase {
  #path = join(stateHome(), 'index.sqlite');
  #connection: Database | undefined;
  readonly #notify: (notice: string) => void;

  constructor(notify: (notice: string) => void) {
    this.#notify = notify;
  }

  /** Runs the work on the file; failing that on a new file; failing that in memory. */
  use<T>(work: (database: Database) => T): T {
    let rebuilt = false;
    for (let attempt = 1; ; attempt++) {
      try {
        return work(this.#connect());
      } catch (error) {
        if (this.#path === ':memory:' || !(isDamage(error) || error instanceof NewerFormat || codeOf(error)))
          throw error;
        this.close();
        // Two first commands can race to turn on the write-ahead log, which SQLite does not wait for.
        if (codeOf(error) === 'SQLITE_BUSY' && attempt < 4) continue;
        if (isDamage(error) && !rebuilt && this.#discard()) {
          rebuilt = true;
          this.#notify(`The index at ${this.#path} was damaged and has been rebuilt. Waivers and receipts are intact.`);
        } else {
          this.#notify(
            `The index at ${this.#path} cannot be used (${messageOf(error)}), so this run works without it.`,
          );
          this.#path = ':memory:';
        }
      }
    }
  }

  write(work: (database: Database) => void): void {
    this.use((database) => database.transaction(work).immediate(database));
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  #connect(): Database {
    if (this.#connection) return this.#connection;
    mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
    const connection = new (sqlite())(this.#path, { timeout: 10_000 });
    this.#connection = connection;
    const version = Number(connection.pragma('user_version', { simple: true }));
    if (version > FORMAT_VERSION) throw new NewerFormat('a newer skillguard wrote it');
    if (version === 0) {
      // An empty file has nothing to lose, so its set-up does not wait for the disk.
      connection.exec(`PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; ${SCHEMA} COMMIT`);
    }
    connection.pragma('synchronous = NORMAL');
    return connection;
  }

  #discard(): boolean {
    try {
      for (const suffix of ['-wal', '-shm', '']) rmSync(this.#path + suffix, { force: true });
      return true;
    } catch {
      return false;
    }
  }
}
