import { posix } from 'node:path';
import { UserError } from '../core/errors.ts';
import { plural } from '../core/text.ts';
import { skillFromFiles } from '../skill/assemble.ts';
import { LIMITS, megabytes } from '../skill/limits.ts';
import type { Skill } from '../skill/types.ts';
import { isEntryName } from '../skill/walk.ts';
import { checkPaths } from './names.ts';
import { originOf } from './origin.ts';
import type { Offer, Session, Source } from './types.ts';

export interface TreeEntry {
  readonly path: string;
  readonly kind: 'file' | 'executable' | 'link' | 'submodule';
}

/** The files of a repository or an archive. */
export interface Tree<Entry extends TreeEntry> {
  /** For a skill at the top that does not name itself. */
  readonly name: string;
  readonly revision?: string | undefined;
  readonly entries: readonly Entry[];
  /** The bytes of each file, or the target of each link, in order. */
  read(entries: readonly Entry[]): Promise<Buffer[]>;
}

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The entries of each outermost skill, by its folder. */
function groupBySkill<Entry extends TreeEntry>(entries: readonly Entry[]): Map<string, Entry[]> {
  const folders = new Set(
    entries.filter(({ path }) => isEntryName(posix.basename(path))).map(({ path }) => parentOf(path)),
  );
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    let end = 0;
    while (end >= 0 && !folders.has(entry.path.slice(0, end))) end = entry.path.indexOf('/', end + 1);
    if (end < 0) continue;
    const folder = entry.path.slice(0, end);
    if (!groups.has(folder)) groups.set(folder, []);
    groups.get(folder)?.push(entry);
  }
  return groups;
}

async function loadSkill<Entry extends TreeEntry>(
  tree: Tree<Entry>,
  folder: string,
  entries: readonly Entry[],
  origin: string,
  session: Session,
): Promise<Skill> {
  if (entries.length > LIMITS.entries)
    throw new UserError(`${origin} has more than ${plural(LIMITS.entries, 'file')}.`);
  const inSkill = ({ path }: Entry): string => (folder ? path.slice(folder.length + 1) : path);
  checkPaths(entries.map(inSkill), origin);
  for (const entry of entries.filter(({ kind }) => kind === 'submodule')) {
    session.notices.push(
      `${origin}: the submodule ${inSkill(entry)} was left out. For its files, install from a clone.`,
    );
  }
  const wanted = entries.filter(({ kind }) => kind !== 'submodule');
  const contents = await tree.read(wanted);
  const items = wanted.map((entry, at) => ({ path: inSkill(entry), kind: entry.kind, bytes: contents[at] as Buffer }));
  const size = contents.reduce((total, { length }) => total + length, 0);
  if (size > LIMITS.bytes || contents.some(({ length }) => length > LIMITS.fileBytes)) {
    throw new UserError(
      `${origin} is over the limit of ${megabytes(LIMITS.bytes)} for a skill, or ${megabytes(LIMITS.fileBytes)} for a file.`,
    );
  }
  const files = items
    .filter(({ kind }) => kind !== 'link')
    .map(({ path, bytes, kind }) => ({ path, bytes, executable: kind === 'executable' }));
  for (const { path } of files.filter(({ bytes }) => bytes.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER)) {
    session.notices.push(`${origin}: ${path} is only a Git LFS pointer. For the file, install from a clone.`);
  }
  const links = items.filter(({ kind }) => kind === 'link').map(({ path, bytes }) => ({ path, target: String(bytes) }));
  return { ...skillFromFiles(folder || tree.name, files, links), path: origin };
}

/** The folder that a path asks for: the address of a SKILL.md means its skill. */
export function folderAskedFor({ path = '' }: Source): string {
  const folder = posix.normalize(`./${path}/`).replace(/^\.\/|\/$/g, '');
  return isEntryName(posix.basename(folder)) ? parentOf(folder) : folder;
}

/** The outermost skills at or under the source's path. */
export async function offersOfTree<Entry extends TreeEntry>(
  tree: Tree<Entry>,
  source: Source,
  session: Session,
): Promise<Offer[]> {
  const top = folderAskedFor(source);
  const groups = [...groupBySkill(tree.entries.filter(({ path }) => !top || path.startsWith(`${top}/`)))];
  const entryFiles = groups.flatMap(([folder, entries]) =>
    entries.filter(({ path }) => parentOf(path) === folder && isEntryName(posix.basename(path))).slice(0, 1),
  );
  const heads = await tree.read(entryFiles);
  return groups.map(([folder, entries], at): Offer => {
    const head = { path: 'SKILL.md', bytes: heads[at] as Buffer, executable: false };
    const { name, description } = skillFromFiles(folder || tree.name, [head]);
    const own = { ...source, path: folder || undefined };
    const load = (): Promise<Skill> => loadSkill(tree, folder, entries, originOf(own), session);
    return { name, description, source: own, revision: tree.revision, load };
  });
}

export interface HeldEntry extends TreeEntry {
  readonly bytes: Buffer;
}

/** A tree whose files are already in memory. */
export function heldTree(name: string, entries: readonly HeldEntry[]): Tree<HeldEntry> {
  return { name, entries, read: async (wanted) => wanted.map(({ bytes }) => bytes) };
}
