import { readFileSync } from 'node:fs';
import { type $ZodType, type output, safeParse } from 'zod/v4/core';
import { messageOf, UserError } from './errors.ts';
import { decodeText } from './text.ts';

/** What a JSON file holds besides its `version`. `remedy` is the next step when it is damaged. */
export function readVersioned<Schema extends $ZodType>(
  path: string,
  version: number,
  schema: Schema,
  remedy: string,
): output<Schema> {
  const damaged = (fault: string, cause?: unknown): UserError =>
    new UserError(`Cannot read ${path}: ${fault}`, remedy, { cause });
  let stored: { version?: unknown } | null;
  try {
    stored = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    throw damaged(messageOf(error), error);
  }
  const { version: storedVersion, ...content } = stored ?? {};
  if (typeof storedVersion === 'number' && storedVersion > version) {
    throw new UserError(`${path} was written by a newer skillguard.`, 'Upgrade skillguard to read it.');
  }
  if (storedVersion !== version) throw damaged(`it needs "version": ${version}`);
  const { success, data, error } = safeParse(schema, content);
  if (success) return data;
  const [issue] = error.issues;
  throw damaged(`${issue?.path.join('.')} is not valid (${issue?.message})`);
}

export function versionedText(version: number, content: object): string {
  return `${JSON.stringify({ version, ...content }, null, 2)}\n`;
}
