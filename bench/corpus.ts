import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../src/core/errors.ts';
import { plural } from '../src/core/text.ts';
import { fetchCommit, findClone, writeCommit } from './corpus/git.ts';
import { CORPUS_OPTION, runBenchmark } from './detection/command.ts';
import { folderNameOf, readTable } from './detection/labels.ts';

const USAGE = `Rebuilds the public corpus from the commits pinned in corpus-fixtures/repos.tsv. Nothing in it is run.

npm run bench:corpus -- [--from FOLDER|URL] [--corpus FOLDER] [--repo OWNER/NAME]...

  --from     a folder of clones (OWNER+NAME or OWNER/NAME), or a base URL (default https://github.com)
  --corpus   where to write the OWNER+NAME folders (default .cache/corpus); those that exist are kept
  --repo     only this repository`;

function rebuild(repo: string, commit: string, from: string, corpus: string): string {
  const destination = join(corpus, folderNameOf(repo));
  if (existsSync(destination)) return 'already there';
  const staging = mkdtempSync(join(corpus, '.partial-'));
  try {
    const clone = from.includes('://')
      ? fetchCommit(`${from.replace(/\/$/, '')}/${repo}`, commit, join(staging, 'clone'))
      : findClone(from, repo);
    const { written, missing } = writeCommit(clone, commit, join(staging, 'tree'));
    renameSync(join(staging, 'tree'), destination);
    return `${plural(written, 'file')}, ${missing} missing`;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

await runBenchmark(
  USAGE,
  {
    ...CORPUS_OPTION,
    from: { type: 'string', default: 'https://github.com' },
    repo: { type: 'string', multiple: true },
  },
  ({ corpus, from, repo: chosen }) => {
    const pinned = readTable('repos.tsv', ['repo', 'commit']);
    const unknown = chosen?.find((name) => !pinned.some(({ repo }) => repo === name));
    if (unknown) throw new UserError(`${unknown} is not in the corpus.`, 'Name one from corpus-fixtures/repos.tsv.');
    mkdirSync(corpus, { recursive: true });
    for (const { repo, commit } of pinned.filter(({ repo }) => chosen?.includes(repo) ?? true)) {
      try {
        console.log(`${repo}: ${rebuild(repo, commit, from, corpus)}`);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        console.error(`${repo}: ${error.message} ${error.hint}`);
        process.exitCode = 2;
      }
    }
  },
);
