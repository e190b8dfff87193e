import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type $ZodType, type output, safeParse } from 'zod/v4/core';
import { codeOf, messageOf, UserError } from './errors.ts';
import { stateHome } from './paths.ts';
import { replaceFile } from './replace-file.ts';
import { decodeText } from './text.ts';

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
  const damaged = (cause: string): UserError =>
    new UserError(
      `Cannot read ${locate()}: ${cause}`,
      'It was left as it is. Repair it, or move it away to start anew.',
    );
  return {
    read() {
      let stored: { version?: unknown } | null;
      try {
        stored = JSON.parse(decodeText(readFileSync(locate())));
      } catch (error) {
        if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return empty;
        throw damaged(messageOf(error));
      }
      const { version: storedVersion, ...content } = stored ?? {};
      if (typeof storedVersion === 'number' && storedVersion > version) {
        throw new UserError(`${locate()} was written by a newer skillguard.`, 'Upgrade skillguard to read it.');
      }
      if (storedVersion !== version) throw damaged('it has no format version');
      const result = safeParse(schema, content);
      if (!result.success) throw damaged(`${result.error.issues[0]?.path.join('.')} is not valid`);
      return result.data;
    },
    write(value) {
      mkdirSync(dirname(locate()), { recursive: true, mode: 0o700 });
      replaceFile(locate(), `${JSON.stringify({ version, ...value }, null, 2)}\n`);
    },
  };
}
