import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import { stateHome } from '../core/paths.ts';
import { shellQuote } from '../core/text.ts';
import { megabytes } from '../skill/limits.ts';
import { GitError, runGit } from './git-process.ts';
import { SOURCE_LIMITS } from './limits.ts';
import { withoutCredentials } from './origin.ts';
import { MissingRefError, NotFoundError, type Session, type Source } from './types.ts';

const DAY = 24 * 60 * 60 * 1000;
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules'];
const WITHOUT_BLOBS = '--filter=blob:none';

/** One commit of a remote repository, in a bare repository of ours. Nothing is ever checked out. */
export interface Repository {
  readonly commit: string;
  git(args: readonly string[], input?: string): Promise<Buffer>;
  /** Fetches the blobs that the first fetch left out. */
  complete(blobs: readonly string[]): Promise<void>;
}

function scratchFolder(session: Session): string {
  const parent = join(stateHome(), 'fetch');
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  for (const leftover of readdirSync(parent).map((name) => join(parent, name))) {
    if (Date.now() - (statSync(leftover, { throwIfNoEntry: false })?.mtimeMs ?? 0) > DAY) remove(leftover);
  }
  const folder = mkdtempSync(join(parent, 'git-'));
  session.cleanups.push(() => remove(folder));
  return folder;
}

function packBytes(folder: string): number {
  const packs = join(folder, 'objects', 'pack');
  if (!statSync(packs, { throwIfNoEntry: false })) return 0;
  const sizes = readdirSync(packs).map((name) => statSync(join(packs, name), { throwIfNoEntry: false })?.size ?? 0);
  return sizes.reduce((total, size) => total + size, 0);
}

/** Runs git commands that each stop at the limits on time and on bytes received. */
function limitedGit(folder: string, location: string, session: Session): Repository['git'] {
  return async (args, input = '') => {
    const limit = new AbortController();
    const stop = (why: string): void =>
      limit.abort(new UserError(`${withoutCredentials(location)} ${why}.`, 'Clone it, and install from that folder.'));
    const deadline = Date.now() + SOURCE_LIMITS.milliseconds;
    const watch = setInterval(() => {
      if (Date.now() > deadline) stop(`did not arrive in ${SOURCE_LIMITS.milliseconds / 1000} seconds`);
      if (packBytes(folder) > SOURCE_LIMITS.repositoryBytes) {
        stop(`is larger than ${megabytes(SOURCE_LIMITS.repositoryBytes)}`);
      }
    }, 200);
    try {
      const signal = AbortSignal.any(session.signal ? [limit.signal, session.signal] : [limit.signal]);
      // The URL is given on each call, so that a token in it is never written to disk.
      return await runGit(folder, ['-c', `remote.source.url=${location}`, ...args], { input, signal });
    } finally {
      clearInterval(watch);
    }
  };
}

/** Fetches the ref, and returns what to call its commit. */
async function fetchRef(git: Repository['git'], ref: string, filter: readonly string[]): Promise<string> {
  try {
    await git([...FETCH, '--depth=1', ...filter, '--', 'source', ref]);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    const isCommit = /^[0-9a-f]{7,40}$/i.test(ref);
    const noShallow = error.message.includes('does not support shallow');
    // Only the history can resolve a short commit id, or any id on a server that hands out refs alone.
    if (isCommit && (noShallow || /remote ref|unadvertised|not our ref/.test(error.message))) {
      await git([...FETCH, ...filter, '--', 'source', '+refs/heads/*:refs/source/*', '+refs/tags/*:refs/tags/*']);
      return ref;
    }
    if (!noShallow) throw error;
    await git([...FETCH, '--', 'source', ref]);
  }
  return 'FETCH_HEAD';
}

function explain(error: unknown, { location, ref }: Source): unknown {
  if (!(error instanceof GitError)) return error;
  const place = withoutCredentials(location);
  if (/find remote ref|single revision/.test(error.message)) {
    return new MissingRefError(
      `${place} has no ${ref ? `branch, tag or commit ${ref}` : 'default branch'}.`,
      `See what it has with: git ls-remote ${shellQuote(place)}`,
    );
  }
  if (/returned error: (?:429|5\d\d)/.test(error.message)) {
    return new UserError(`git could not fetch ${place}: ${error.message}`, 'Try again later.');
  }
  return new NotFoundError(
    `git could not fetch ${place}: ${error.message}`,
    'Check the address. A private repository works once `git clone` of it does. Start a local path with ./',
  );
}

export async function fetchRepository(source: Source, session: Session): Promise<Repository> {
  const git = limitedGit(scratchFolder(session), source.location, session);
  // One folder of a large repository needs few of its blobs.
  const filter = source.path ? [WITHOUT_BLOBS] : [];
  try {
    await git(['init', '--quiet', '--bare', '--template=']);
    const name = await fetchRef(git, source.ref ?? 'HEAD', filter);
    const commit = (await git(['rev-parse', '--verify', `${name}^{commit}`])).toString().trim();
    const listing = filter.length ? await git(['rev-list', '--objects', '--no-walk', '--missing=print', commit]) : '';
    const missing = new Set(listing.toString().match(/(?<=^\?)\w+$/gm));
    const complete = async (blobs: readonly string[]): Promise<void> => {
      const wanted = blobs.filter((blob) => missing.delete(blob));
      if (wanted.length === 0) return;
      const args = ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH, WITHOUT_BLOBS, '--stdin', '--', 'source'];
      await git(args, `${wanted.join('\n')}\n`).catch((error: unknown) => Promise.reject(explain(error, source)));
    };
    return { commit, git, complete };
  } catch (error) {
    throw explain(error, source);
  }
}
