import { AsyncLocalStorage } from 'node:async_hooks';
import { mkdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { codeOf, UserError } from '../core/errors.ts';
import { sqlite } from '../core/native.ts';
import { stateHome } from '../core/paths.ts';

const PATIENCE_MS = 120_000;
const holding = new AsyncLocalStorage<true>();

/** The lock is a write transaction on an empty database, because the system frees that when its process is killed. */
async function acquire(): Promise<Database> {
  const path = join(stateHome(), 'lock');
  mkdirSync(stateHome(), { recursive: true, mode: 0o700 });
  const connection = new (sqlite())(path, { timeout: 0 });
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(15)) {
    try {
      connection.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
      return connection;
    } catch (error) {
      if (codeOf(error) === 'SQLITE_NOTADB') truncateSync(path);
      else if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    }
  }
  connection.close();
  throw new UserError(
    'Another skillguard command has held the lock for two minutes.',
    'Let it finish, then try again.',
  );
}

/** Runs the work while no other skillguard process changes skills or state. Never hold it over a prompt. */
export async function withLock<T>(work: () => T | Promise<T>): Promise<T> {
  if (holding.getStore()) return work();
  const connection = await acquire();
  try {
    return await holding.run(true, work);
  } finally {
    connection.close();
  }
}
