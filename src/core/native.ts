import { createRequire } from 'node:module';
import type Database from 'better-sqlite3';
import type RE2 from 're2';
import { messageOf, UserError } from './errors.ts';

const load = createRequire(import.meta.filename);

function loadNative<T>(name: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    throw new UserError(
      `The native module ${name} did not load: ${messageOf(error).split('\n')[0]}`,
      'Install skillguard again under this Node version, with --allow-scripts=re2,better-sqlite3.',
    );
  }
}

let engine: typeof RE2 | undefined;

export function re2(): typeof RE2 {
  engine ??= loadNative('re2', (): typeof RE2 => load('re2'));
  return engine;
}

let driver: typeof Database | undefined;

export function sqlite(): typeof Database {
  driver ??= loadNative('better-sqlite3', () => {
    const Driver: typeof Database = load('better-sqlite3');
    // The binary is loaded by the first connection, not by the import.
    new Driver(':memory:').close();
    return Driver;
  });
  return driver;
}
