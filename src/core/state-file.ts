import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { $ZodType, output } from 'zod/v4/core';
import { isMissing, UserError } from './errors.ts';
import { stateHome } from './paths.ts';
import { replaceFile } from './replace-file.ts';
import { readVersioned, versionedText } from './versioned-json.ts';

const REMEDY = 'It was left as it is. Repair it, or move it away to start anew.';

/** A versioned JSON file under the state folder, for what cannot be rebuilt. Change it under `withLock`. */
export interface StateFile<T> {
  read(): T;
  write(value: T): void;
}

export function stateFile<Schema extends $ZodType<object>>(
  name: string,
  version: number,
  schema: Schema,
  empty: output<Schema>,
): StateFile<output<Schema>> {
  const locate = (): string => join(stateHome(), name);
  return {
    read() {
      try {
        return readVersioned(locate(), version, schema, REMEDY);
      } catch (error) {
        if (error instanceof UserError && isMissing(error.cause)) return empty;
        throw error;
      }
    },
    write(value) {
      mkdirSync(dirname(locate()), { recursive: true, mode: 0o700 });
      replaceFile(locate(), versionedText(version, value));
    },
  };
}
