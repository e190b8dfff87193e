import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BIN, skillguard } from '../support/cli.ts';

const COMMANDS = readdirSync(join(import.meta.dirname, '../../src/commands'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -3).split('/'));

it.each([
  ['instal', 'There is no command named instal.\nDid you mean install? skillguard --help lists the commands.'],
  ['uninstall x', 'There is no command named uninstall.\nDid you mean remove? skillguard --help lists the commands.'],
  ['hook foo', 'There is no command named hook foo.\nskillguard hook --help lists the commands.'],
  ['--agent codex audit', '--agent goes after a command.\nskillguard --help lists the commands.'],
  ['hook install codex', 'Unexpected argument: codex\nSee: skillguard hook install --help'],
  ['scan . -o set.html', 'set.html would hold text, not HTML.\nFor a page, run audit with --format html.'],
  ['audit --json', 'Nonexistent flag: --json\nDid you mean --format json? See: skillguard audit --help'],
  ['install --dryrun', 'Nonexistent flag: --dryrun\nDid you mean --dry-run? See: skillguard install --help'],
])('says what to do about: %s', async (line, message) => {
  expect(await skillguard(line.split(' '))).toMatchObject({ code: 2, stdout: '', stderr: `skillguard: ${message}\n` });
});

it('guesses at a mistyped agent, and lists the others', async () => {
  const { stderr } = await skillguard(['audit', '--agent', 'claude-cod']);
  expect(stderr).toContain('Did you mean claude-code? Known agents: claude-code, openclaw');
});

it('takes choices and agents as reports print them', async () => {
  const { code, json } = await skillguard(['audit', '--fail-on', 'WARN', '--format=JSON', '--agent', 'Claude Code']);
  expect([code, json().sets[0].agent]).toEqual([0, 'claude-code']);
});

it('takes help and version as commands', async () => {
  expect((await skillguard(['help', 'hook', 'status'])).stdout).toContain('$ skillguard hook status');
  expect((await skillguard(['version'])).stdout).toMatch(/^skillguard\/\d/);
});

it.each(COMMANDS.map((words) => [words]))('prints a whole usage line for %s', async (words) => {
  const { code, stdout } = await skillguard([...words, '--help']);
  expect(code).toBe(0);
  expect(stdout).not.toMatch(/\|\s*[|\]]/);
});

it('does not take piped text for an id', async () => {
  const { code } = await skillguard(['allow', '--all', '--reason', 'baseline'], { input: 'next-line\n' });
  expect(code).toBe(0);
});

it.skipIf(!existsSync('/dev/full')).each(['audit', 'allow --list'])('exits 2 when the disk is full: %s', (line) => {
  const full = openSync('/dev/full', 'w');
  const options = { cwd: process.env.HOME, stdio: ['ignore', full, 'pipe'], encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, [BIN, ...line.split(' ')], options);
  closeSync(full);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^skillguard: Cannot write the output: ENOSPC.*\nFree some disk space.\n$/);
});
