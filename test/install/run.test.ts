import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sha256 } from '../../src/core/hash.ts';
import { BIN, skillguard } from '../support/cli.ts';
import { scratch, writeSkill } from '../support/files.ts';
import {
  fails,
  fakeAgent,
  inHome,
  inSkills,
  listed,
  namesIn,
  notes,
  ok,
  poster,
  READS_FILES,
  read,
  treeOf,
  until,
  vault,
} from './support.ts';

const runs = async () => (await ok(['list', '--runs', '--format', 'json'])).json().runs;

/** Starts a run whose agent works until it is told to finish. */
async function startRun(source) {
  const [started, done] = ['started', 'done'].map((name) => join(scratch(), name));
  const agent = fakeAgent(`touch ${started}; while [ -e ${started} ] && [ ! -e ${done} ]; do sleep 0.1; done`);
  const child = spawn(process.execPath, [BIN, 'run', source], {
    cwd: inHome(),
    env: { ...process.env, ...agent },
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  const finish = () => writeFileSync(done, '');
  onTestFinished(finish);
  await until(() => expect(existsSync(started)).toBe(true));
  return { child, exited, finish };
}

test('gives the agent the skill and the prompt, passes on its code, and leaves nothing', async () => {
  const env = fakeAgent('echo "$@"; cat ~/.claude/skills/notes/a/b.txt ~/.skillguard/pending/run-*.json; exit 7');
  const { code, stdout } = await skillguard(['run', notes({ 'a/b.txt': 'inside\n' }), 'say $(hi)', '--print'], { env });
  expect([code, ...stdout.split('\n', 2)]).toEqual([7, '-p say $(hi)', 'inside']);
  expect(stdout).toContain(sha256('inside\n'));
  expect(namesIn(inHome())).toEqual(['.skillguard']);
  expect(await runs()).toMatchObject([
    { skills: [{ name: 'notes' }], agent: 'claude-code', outcome: 'finished', exitCode: 7 },
  ]);
});

test("is gated against the agent's set, and a yes lasts for that run only", async () => {
  const env = fakeAgent('echo started');
  await ok(['install', poster()]);
  expect(await skillguard(['run', vault(), '--yes'], { env })).toMatchObject({ code: 1, stdout: '' });
  const reader = writeSkill('reader', READS_FILES);
  await ok(['run', reader, '--yes'], { env });
  expect(JSON.parse(read(inHome('.skillguard/waivers.json'))).waivers).toEqual([]);
  expect((await skillguard(['install', reader])).code).toBe(1);
});

test('keeps the files that were changed or added', async () => {
  const env = fakeAgent('cd ~/.claude/skills/notes; echo mine > a/b.txt; echo out > result.txt');
  const { stderr } = await ok(['run', notes({ 'a/b.txt': 'b', 'c/d.txt': 'd' })], { env });
  expect(stderr).toContain('a/b.txt (changed), result.txt (added)');
  expect(treeOf(inSkills())).toEqual({ 'notes/a/b.txt': 'mine\n', 'notes/result.txt': 'out\n' });
  expect(namesIn(inSkills('notes'))).toEqual(['a', 'result.txt']);
  expect(await fails(['run', notes()], { env })).toContain('move it away and try again');
});

test('deletes nothing through a link that took the place of a folder', async () => {
  const outside = notes({ 'b.txt': 'b' });
  const env = fakeAgent(`cd ~/.claude/skills/notes; rm -r a; ln -s ${outside} a`);
  await ok(['run', notes({ 'a/b.txt': 'b' })], { env });
  expect(namesIn(outside)).toEqual(['SKILL.md', 'b.txt']);
});

test('leaves an installed copy installed, and never replaces one', async () => {
  const [source, env] = [notes(), fakeAgent('exit 0')];
  await ok(['install', source]);
  await ok(['run', source], { env });
  expect(await fails(['run', notes({ 'a.txt': 'a' })], { env })).toContain('already holds');
  expect(await listed()).toMatchObject([{ name: 'notes', approval: 'approved', edits: [] }]);
});

test('a live run is not cleaned up, nor one whose agent outlives a kill', async () => {
  const { child, exited, finish } = await startRun(notes());
  expect([await runs(), namesIn()]).toMatchObject([[{ outcome: 'running' }], ['notes']]);
  child.kill('SIGKILL');
  await exited;
  expect([await runs(), namesIn()]).toMatchObject([[{ outcome: 'running' }], ['notes']]);
  finish();
  await until(async () => expect(await runs()).toMatchObject([{ outcome: 'interrupted' }]));
  expect(namesIn(inHome())).toEqual(['.skillguard']);
});

test('two runs share a skill until the last one ends', async () => {
  const source = notes();
  const [first, second] = [await startRun(source), await startRun(source)];
  first.finish();
  await first.exited;
  expect(namesIn()).toEqual(['notes']);
  second.child.kill('SIGTERM');
  expect(await second.exited).toEqual([143, null]);
  expect(namesIn(inHome())).toEqual(['.skillguard']);
});

test('a skill that is installed during its run stays', async () => {
  const source = notes();
  const { exited, finish } = await startRun(source);
  await ok(['install', source]);
  finish();
  await exited;
  expect(await listed()).toMatchObject([{ name: 'notes', installer: 'skillguard', approval: 'approved' }]);
});

test('waits for Enter when the agent is an editor', async () => {
  const child = spawn(process.execPath, [BIN, 'run', notes(), '--agent', 'windsurf'], { cwd: inHome() });
  const root = inHome('.codeium/windsurf/skills');
  await until(() => expect(namesIn(root)).toEqual(['notes']));
  child.stdin.write('\n');
  expect([await once(child, 'exit'), namesIn(inHome())]).toEqual([[0, null], ['.skillguard']]);
});

test('puts nothing in place when the agent is not installed', async () => {
  expect(await fails(['run', notes()], { env: { PATH: scratch() } })).toContain('claude is not on PATH');
  expect(namesIn(inHome())).toEqual([]);
});
