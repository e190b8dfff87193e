import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { type $ZodIssue, type $ZodType, type output, safeParse } from 'zod/v4/core';
import { messageOf, UserError } from './errors.ts';
import { decodeText } from './text.ts';

/** A YAML file of ours or of the user's, whose faults are reported with their line. */
export interface DataFile {
  readonly path: string;
  /** The top-level `kind`, which says what a catalog file holds. */
  readonly kind: unknown;
  parse<Schema extends $ZodType>(schema: Schema): output<Schema>;
  /** An error about the value at this key path. */
  errorAt(keys: readonly PropertyKey[], message: string): UserError;
}

/** What a web page leaves in text that is copied from it. YAML does not take it for a space. */
const NO_BREAK_SPACE = '\u00a0';

/** Puts the schema's spelling in place of a choice that differs only in case or quotes, such as `STRICT` or `"1"`. */
function respell(document: Document, issue: $ZodIssue): boolean {
  if (issue.code !== 'invalid_value') return false;
  const node: unknown = document.getIn(issue.path, true);
  if (!isScalar(node)) return false;
  const meant = issue.values.find((value) => String(value).toLowerCase() === String(node.value).toLowerCase());
  if (meant !== undefined) node.value = meant;
  return meant !== undefined;
}

function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  for (let depth = keys.length; depth > 0; depth--) {
    const parent: unknown = document.getIn(keys.slice(0, depth - 1), true);
    const node: unknown = isMap(parent)
      ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === keys[depth - 1])?.key
      : document.getIn(keys.slice(0, depth), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}

function attempt<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}`, 'Check the path and the file, then try again.');
  }
}

export function readDataFile(path: string): DataFile {
  const lineCounter = new LineCounter();
  const text = attempt(path, () => decodeText(readFileSync(path)))
    .replace(/\r(?!\n)/g, '\n')
    .replaceAll(NO_BREAK_SPACE, ' ');
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const errorAtOffset = (offset: number, message: string): UserError =>
    new UserError(`${path}:${lineCounter.linePos(offset).line}: ${message}`, 'Correct that line, then try again.');
  const errorAt = (keys: readonly PropertyKey[], message: string): UserError =>
    errorAtOffset(offsetOf(document, keys), keys.length ? `${keys.map(String).join('.')}: ${message}` : message);
  const [syntaxError] = document.errors;
  if (syntaxError) throw errorAtOffset(syntaxError.pos[0], syntaxError.message);
  const data = (): unknown => attempt(path, () => document.toJS() ?? {});
  const kind = document.get('kind');
  return {
    path,
    kind: typeof kind === 'string' ? kind.toLowerCase() : kind,
    errorAt,
    parse(schema) {
      const first = safeParse(schema, data());
      const respelled = first.error?.issues.filter((issue) => respell(document, issue)) ?? [];
      const result = respelled.length > 0 ? safeParse(schema, data()) : first;
      if (result.success) return result.data;
      const issue = result.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? result.error.issues[0];
      const unknownKey = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
      throw errorAt([...(issue?.path ?? []), ...unknownKey], issue?.message ?? 'invalid');
    },
  };
}

/** The file itself, or every YAML file under the folder, in name order. */
export function listDataFiles(path: string): string[] {
  if (!attempt(path, () => statSync(path)).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.ya?ml$/.test(name))
    .sort()
    .map((name) => join(path, name));
}
