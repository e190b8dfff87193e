import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { UserError } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';
import { extensionOf } from '../skill/language.ts';
import { type Entry, isStated } from './entry.ts';
import { actionKey, broadTargetKey, typesOfFileName } from './vocabulary.ts';
import { keyOf } from './words.ts';

export interface Query {
  readonly action?: string | undefined;
  /** Any one of them will do. */
  readonly targets?: readonly string[] | undefined;
  readonly function?: string | undefined;
}

const HEADER_BYTES = 4096;
const ORG_TYPE = /^#\+type:[ \t]*(\S.*)/im;

/** A Compass document states its own type. */
function statedType(path: string): string | undefined {
  const descriptor = openSync(path, 'r');
  try {
    const head = Buffer.alloc(HEADER_BYTES);
    const text = decodeText(head.subarray(0, readSync(descriptor, head)));
    return ORG_TYPE.exec(text)?.[1]?.trim().toLowerCase();
  } finally {
    closeSync(descriptor);
  }
}

/** The types of a file, narrowest first. It need not exist yet. */
export function typesOfFile(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new UserError(`${path} is a folder.`, 'Give --file a file, or use --target.');
  const name = basename(path).toLowerCase();
  const extension = extensionOf(name);
  const stated = extension === 'org' && stats?.isFile() ? statedType(path) : undefined;
  if (stated) return [stated];
  const types = [
    name === 'skill.md' ? 'skill' : '',
    ...typesOfFileName(name),
    extension,
    ...typesOfFileName(extension),
  ];
  if (types.some(Boolean)) return [...new Set(types.filter(Boolean))];
  throw new UserError(`The type of ${path} cannot be told from its name.`, 'Name the type with --target.');
}

/** A skill for images serves a `png`, and one for `png` is among those for images. It does not serve a `jpg`. */
function actsOn({ target, mentions }: Entry, wanted: string, alsoNarrower: boolean): boolean {
  const [key, broadKey] = [keyOf(wanted), broadTargetKey(wanted)];
  const own = keyOf(target?.value ?? '');
  if (own === key || own === broadKey) return true;
  if (target && isStated(target)) return alsoNarrower && broadTargetKey(target.value) === key;
  return (alsoNarrower && ` ${own} `.includes(` ${key} `)) || mentions.some((type) => keyOf(type) === broadKey);
}

export function matches(entry: Entry, { action, targets, function: offered }: Query): boolean {
  if (offered !== undefined && entry.function?.value !== offered) return false;
  if (action !== undefined && (!entry.action || actionKey(entry.action.value) !== actionKey(action))) return false;
  return targets?.some((wanted) => actsOn(entry, wanted, targets.length === 1)) ?? true;
}
