import { posix } from 'node:path';
import { UserError } from '../core/errors.ts';
import { plural } from '../core/text.ts';
import { fetchRepository, type Repository } from './git-repository.ts';
import { SOURCE_LIMITS } from './limits.ts';
import { originOf, withoutCredentials } from './origin.ts';
import { isGitAddress } from './parse.ts';
import { folderAskedFor, offersOfTree, type Tree, type TreeEntry } from './tree.ts';
import { MissingRefError, type Offer, type Session, type Source } from './types.ts';

interface GitEntry extends TreeEntry {
  readonly object: string;
}

const KINDS: Readonly<Record<string, TreeEntry['kind']>> = {
  100755: 'executable',
  120000: 'link',
  160000: 'submodule',
};

/** What git would read as an option, a refspec or a revision expression, and not as a name. */
const NOT_A_REF = /^[-+/]|[\s\p{Cc}~^:?*[\\]|\.\.|@\{/u;

function climbs(folder: string): boolean {
  return folder.split('/').includes('..');
}

async function listFolders(
  { git, commit }: Repository,
  folders: readonly string[],
  origin: string,
): Promise<GitEntry[]> {
  const listing = await git([
    'ls-tree',
    '-r',
    '-z',
    '--full-tree',
    commit,
    '--',
    ...(folders.includes('') ? [] : folders),
  ]);
  const rows = listing.toString().split('\0', SOURCE_LIMITS.repositoryEntries + 2);
  if (rows.pop()) {
    throw new UserError(
      `${origin} has more than ${plural(SOURCE_LIMITS.repositoryEntries, 'file')}.`,
      "Name the skill's folder in the source.",
    );
  }
  return rows.map((row) => {
    const tab = row.indexOf('\t');
    const [mode = '', , object = ''] = row.slice(0, tab).split(' ');
    return { path: row.slice(tab + 1), kind: KINDS[mode] ?? 'file', object };
  });
}

/** The stored bytes, untouched by attributes, filters and line-ending settings. */
async function readBlobs({ git }: Repository, entries: readonly GitEntry[]): Promise<Buffer[]> {
  const output = await git(['cat-file', '--batch'], entries.map(({ object }) => `${object}\n`).join(''));
  let at = 0;
  return entries.map(({ path }) => {
    const start = output.indexOf('\n', at) + 1;
    const [, type, size] = output.toString('latin1', at, start - 1).split(' ');
    if (type !== 'blob') throw new UserError(`The repository lists ${path}, but does not hold it.`);
    at = start + Number(size) + 1;
    return output.subarray(start, at - 1);
  });
}

/** The files at or under the source's path. They can be read for as long as the session lasts. */
export async function treeOfRepository(source: Source, session: Session): Promise<Tree<GitEntry>> {
  const { location, ref } = source;
  const folder = folderAskedFor(source);
  if (!isGitAddress(location)) throw new UserError(`${withoutCredentials(location)} is not a git address.`);
  if (ref && NOT_A_REF.test(ref)) throw new MissingRefError(`${ref} is not the name of a branch, tag or commit.`);
  if (climbs(folder)) throw new UserError(`${source.path} is not a folder in the repository.`);

  const repository = await session.once(`git ${location} ${ref}`, () => fetchRepository(source, session));
  const companions = session.expected.filter((other) => other.location === location && other.ref === ref);
  const folders = [...new Set([...companions.map(folderAskedFor), folder])].filter((each) => !climbs(each));
  const fetched = await session.once(JSON.stringify([location, ref, folders]), async () => {
    const listed = await listFolders(repository, folders, originOf(source));
    await repository.complete(listed.map(({ object }) => object));
    return listed;
  });
  const entries = fetched.filter(({ path }) => !folder || `${path}/`.startsWith(`${folder}/`));
  const name = posix.basename(originOf({ kind: 'git', location }).replace(/^.*:/, ''));
  const read = (wanted: readonly GitEntry[]): Promise<Buffer[]> => readBlobs(repository, wanted);
  return { name, revision: repository.commit, entries, read };
}

export async function openGit(source: Source, session: Session): Promise<Offer[]> {
  return offersOfTree(await treeOfRepository(source, session), source, session);
}
