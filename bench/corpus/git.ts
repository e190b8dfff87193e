import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../src/core/errors.ts';
import { isWithin, realPath } from '../../src/core/paths.ts';
import { printable } from '../../src/core/text.ts';
import { folderNameOf } from '../detection/labels.ts';

const BLOBS_AT_ONCE = 500;
const LINK_MODE = '120000';

interface Entry {
  readonly mode: string;
  readonly id: string;
  readonly path: string;
}

function git(gitFolder: string, args: readonly string[], input?: string): Buffer {
  const { status, stdout, stderr, error } = spawnSync('git', [`--git-dir=${gitFolder}`, ...args], {
    input,
    maxBuffer: 2 ** 30,
    env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_NO_LAZY_FETCH: '1' },
  });
  if (status === 0) return stdout;
  const reason = printable(error?.message ?? stderr.toString().replace(/\n.*/s, ''));
  throw new UserError(`git ${args[0]} failed: ${reason}.`, 'Check that --from holds the pinned commit.');
}

/** The git folder of a repository's clone, bare or not. */
export function findClone(clones: string, repo: string): string {
  const folders = [folderNameOf(repo), repo].flatMap((name) =>
    ['/.git', '', '.git', '/repo/.git', '/repo'].map((ending) => join(clones, name + ending)),
  );
  const found = folders.find((folder) => existsSync(join(folder, 'HEAD')));
  if (found) return found;
  throw new UserError(`No clone under ${clones}.`, `Clone it as ${folderNameOf(repo)}, or give --from a base URL.`);
}

export function fetchCommit(url: string, commit: string, gitFolder: string): string {
  git(gitFolder, ['init', '--quiet', '--bare']);
  git(gitFolder, ['fetch', '--quiet', '--depth=1', '--', url, commit]);
  return gitFolder;
}

function listBlobs(gitFolder: string, commit: string): Entry[] {
  const rows = git(gitFolder, ['ls-tree', '-r', '-z', commit]).toString().split('\0');
  // Asking a partial clone for a blob that it lacks would make it fetch, or fail.
  const absent = new Set(
    git(gitFolder, ['rev-list', '--objects', '--no-walk', '--missing=print', commit])
      .toString()
      .match(/(?<=^\?)\w+/gm),
  );
  return rows.flatMap((row) => {
    const [, mode, id, path] = /^(\d+) blob (\w+)\t(.+)$/s.exec(row) ?? [];
    return mode && id && path ? [{ mode, id: absent.has(id) ? '' : id, path }] : [];
  });
}

function* readBlobs(gitFolder: string, entries: readonly Entry[]): Generator<[Entry, Buffer]> {
  for (let start = 0; start < entries.length; start += BLOBS_AT_ONCE) {
    const batch = entries.slice(start, start + BLOBS_AT_ONCE);
    const output = git(gitFolder, ['cat-file', '--batch=%(objectsize)'], batch.map(({ id }) => `${id}\n`).join(''));
    let offset = 0;
    for (const entry of batch) {
      const body = output.indexOf('\n', offset) + 1;
      const end = body + Number(output.toString('utf8', offset, body));
      yield [entry, output.subarray(body, end)];
      offset = end + 1;
    }
  }
}

/** Writes a commit's blobs as they are stored. A checkout would apply the repository's attributes and filters. */
export function writeCommit(gitFolder: string, commit: string, folder: string): { written: number; missing: number } {
  const entries = listBlobs(gitFolder, commit);
  const present = entries.filter(({ id }) => id);
  const root = realPath(folder);
  mkdirSync(root);
  let written = 0;
  for (const [{ mode, path }, bytes] of readBlobs(gitFolder, present)) {
    const file = join(root, path);
    // Names that differ only by case are one file on some systems.
    if (!isWithin(root, realPath(file)) || existsSync(file)) continue;
    mkdirSync(dirname(file), { recursive: true });
    if (mode === LINK_MODE) symlinkSync(bytes, file);
    else writeFileSync(file, bytes, { flag: 'wx', mode: mode.endsWith('755') ? 0o755 : 0o644 });
    written++;
  }
  return { written, missing: entries.length - written };
}
