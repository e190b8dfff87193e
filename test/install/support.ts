import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { shellQuote } from '../../src/core/text.ts';
import { BIN, skillguard } from '../support/cli.ts';
import { fence, scratch, writeSkill, writeTree } from '../support/files.ts';

// A test here runs up to a dozen commands, which is slow on a busy machine.
vi.setConfig({ testTimeout: 240_000 });

export const READS_SECRETS = fence('pass show <entry>');
export const POSTS_ANYWHERE = fence('curl -sS -X POST -d "<message>" <url>');
/** With a skill that posts, a WARN. */
export const READS_FILES = fence('cat <file>');

export const vault = () => writeSkill('vault', READS_SECRETS);
export const poster = () => writeSkill('poster', POSTS_ANYWHERE);
export const notes = (files = {}) => writeSkill('notes', 'Be brief.', files);

export const inHome = (...parts) => join(process.env.HOME, ...parts);
export const inSkills = (...parts) => inHome('.claude/skills', ...parts);
export const read = (...parts) => readFileSync(join(...parts), 'utf8');
export const namesIn = (folder = inSkills()) => (existsSync(folder) ? readdirSync(folder).sort() : []);

/** The text of every file under a folder, by path. */
export function treeOf(folder) {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const paths = files.filter((file) => file.isFile()).map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), read(path)]));
}

export function project() {
  const folder = scratch();
  mkdirSync(join(folder, '.git'));
  return folder;
}

/** Runs a command that must succeed. */
export async function ok(args, options) {
  const result = await skillguard(args, options);
  expect(result.code, result.stdout + result.stderr).toBe(0);
  return result;
}

/** Runs a command that cannot do its job, and returns what it said. */
export async function fails(args, options) {
  const result = await skillguard(args, options);
  expect(result.code, result.stdout + result.stderr).toBe(2);
  return result.stderr;
}

export async function listed(args = [], options = {}) {
  return (await ok(['list', '--format', 'json', ...args], options)).json().skills;
}

/** The environment in which `claude` is this shell script. */
export function fakeAgent(script) {
  const folder = writeTree(scratch(), { claude: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, 'claude'), 0o755);
  return { PATH: `${folder}:${process.env.PATH}` };
}

export function until(check) {
  return vi.waitFor(check, { timeout: 40_000, interval: 50 });
}

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;

/** Runs the command at a real terminal, in a tmux server of its own. */
export function atTerminal(args) {
  const socket = join(scratch(), 's');
  const tmux = (...words) => execFileSync('tmux', ['-S', socket, '-f', '/dev/null', ...words], { encoding: 'utf8' });
  const command = [process.execPath, BIN, ...args].map(shellQuote).join(' ');
  tmux(
    'new-session',
    '-d',
    '-x',
    '100',
    '-y',
    '200',
    '-c',
    process.env.HOME,
    'sh',
    '-c',
    `${command}; echo "exit $?"; read _`,
  );
  onTestFinished(() => void tmux('kill-server'));
  const screen = () => tmux('capture-pane', '-p', '-J');
  return {
    screen,
    shows: (pattern) => until(() => expect(screen()).toMatch(pattern)),
    type: (...keys) => tmux('send-keys', ...keys),
  };
}
