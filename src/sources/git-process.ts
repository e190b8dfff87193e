import { execFile } from 'node:child_process';
import { devNull } from 'node:os';
import { codeOf, UserError } from '../core/errors.ts';
import { megabytes } from '../skill/limits.ts';
import { SOURCE_LIMITS } from './limits.ts';
import { withoutCredentialsIn } from './origin.ts';

/** A git hook that calls us leaves these set, and they would aim our commands at the user's own repository. */
const REPOSITORY_VARIABLES =
  /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|NAMESPACE|SHALLOW_FILE|GRAFT_FILE|QUARANTINE_PATH|\w*OBJECT_DIRECTOR\w+)$/;

const SETTINGS = [
  `core.hooksPath=${devNull}`,
  'core.fsmonitor=false',
  'protocol.ext.allow=never',
  'gc.auto=0',
  'maintenance.auto=false',
  'fetch.writeCommitGraph=false',
  // One pack, whose size can be watched.
  'fetch.unpackLimit=1',
].flatMap((setting) => ['-c', setting]);

/** git ran and failed. The message is its own, without credentials. */
export class GitError extends Error {}

export interface GitCall {
  readonly input?: string;
  readonly signal: AbortSignal;
}

function environment(): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name))),
    LC_ALL: 'C',
    // A local source that is a partial clone would otherwise run the fetch command of its own config.
    GIT_NO_LAZY_FETCH: '1',
    GIT_LITERAL_PATHSPECS: '1',
    ...(process.stdin.isTTY ? {} : { GIT_TERMINAL_PROMPT: '0' }),
  };
}

function failure(error: Error, stderr: Buffer, signal: AbortSignal): unknown {
  if (signal.aborted) return signal.reason;
  if (codeOf(error) === 'ENOENT') return new UserError('git is not installed, or not on PATH.', 'Install git.');
  if (codeOf(error) === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') {
    return new UserError(`The source unpacks to more than ${megabytes(SOURCE_LIMITS.unpackedBytes)}.`);
  }
  const lines = stderr.toString().split('\n');
  const reasons = lines.filter((line) => line.trim() && !/^(?:warning|hint):/.test(line)).slice(0, 3);
  return new GitError(withoutCredentialsIn(reasons.join(' ').replaceAll('fatal: ', '').slice(0, 1000)));
}

/** Runs the user's git, with their credentials and proxies, on a bare repository of ours. */
export function runGit(repository: string, args: readonly string[], { input, signal }: GitCall): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      [`--git-dir=${repository}`, ...SETTINGS, ...args],
      { cwd: repository, env: environment(), encoding: 'buffer', maxBuffer: SOURCE_LIMITS.unpackedBytes, signal },
      (error, stdout, stderr) => (error ? reject(failure(error, stderr, signal)) : resolve(stdout)),
    );
    // When git stops early, its exit status says why.
    child.stdin?.on('error', () => {}).end(input);
  });
}
