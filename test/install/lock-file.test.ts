import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lockDrift } from '../../src/install/records/drift.ts';
import { readSkill } from '../../src/skill/read.ts';
import { entry, git, repository, serve } from '../sources/support.ts';
import { skillguard } from '../support/cli.ts';
import { scratch, writeSkill, writeTree } from '../support/files.ts';
import { fails, namesIn, notes, ok, POSTS_ANYWHERE, poster, project, read, treeOf, vault } from './support.ts';

const LOCK = 'skillguard.lock.json';
const SCOPE = ['--scope', 'project'];
const pinsIn = (cwd) => JSON.parse(read(cwd, LOCK)).skills;
const pinOf = (folder, more) => ({
  name: readSkill(folder).name,
  agent: 'claude-code',
  source: { kind: 'local', location: folder },
  digest: readSkill(folder).digest,
  ...more,
});
const locked = (...skills) => writeTree(project(), { [LOCK]: JSON.stringify({ version: 1, skills }) });

test('pins source, commit and digest, and restores those bytes on a machine that converts line ends', async () => {
  const repo = repository({ 'b/SKILL.md': entry('b'), 'a/SKILL.md': entry('a') });
  const cwd = project();
  await ok(['install', repo.url, '--skill', 'b', ...SCOPE], { cwd });
  await ok(['install', repo.url, '--skill', 'a', '--agent', 'codex', ...SCOPE], { cwd });
  const pin = (name, agent) => ({
    ...pinOf(join(repo.folder, name), { agent, revision: repo.first }),
    source: { kind: 'git', location: repo.url, path: name },
  });
  expect(pinsIn(cwd)).toEqual([pin('a', 'codex'), pin('b', 'claude-code')]);

  repo.commit({ 'a/new.txt': 'x' });
  git(repo.folder, 'config', '--global', 'core.autocrlf', 'true');
  const clone = writeTree(project(), { [LOCK]: `\ufeff${read(cwd, LOCK).replaceAll('\n', '\r\n')}` });
  const saved = read(clone, LOCK);
  const { installed } = (await ok(['install', '--format', 'json'], { cwd: clone })).json();
  expect(installed.map(({ status }) => status)).toEqual(['installed', 'installed']);
  expect(treeOf(clone)).toEqual({ ...treeOf(cwd), [LOCK]: saved });

  await ok(['update', '--agent', 'codex', ...SCOPE], { cwd });
  cpSync(join(cwd, LOCK), join(clone, LOCK));
  await ok(['install'], { cwd: clone });
  expect(read(clone, '.agents/skills/a/new.txt')).toBe('x');
});

test('holds no password, and no absolute path of a local source', async () => {
  const { url } = await serve({ '/SKILL.md': entry('remote') });
  const cwd = project();
  await ok(['install', `${url.replace('//', '//ann:s3cret@')}/SKILL.md?token=s3cret`, ...SCOPE], { cwd });
  await ok(['install', writeSkill('local', 'Be brief.', {}, join(cwd, 'src')), ...SCOPE], { cwd });
  expect(pinsIn(cwd).map(({ source }) => source.location)).toEqual(['src/local', `${url}/SKILL.md`]);
  expect(JSON.stringify(treeOf(process.env.HOME))).not.toContain('s3cret');
});

test('restoring refuses other bytes, and goes through the gate', async () => {
  const changed = notes();
  const cwd = locked(pinOf(vault()), pinOf(changed));
  writeTree(changed, { 'extra.txt': 'x' });
  expect(await fails(['install'], { cwd })).toContain('does not give the bytes');
  const pair = locked(pinOf(vault()), pinOf(poster()));
  expect((await skillguard(['install', '--yes'], { cwd: pair })).code).toBe(1);
  expect([namesIn(cwd), namesIn(pair)]).toEqual(Array(2).fill(['.git', LOCK]));
});

test('removing drops the entry, by --dir too, and when the folder is gone', async () => {
  const cwd = project();
  for (const source of [notes(), vault()]) await ok(['install', source, ...SCOPE], { cwd });
  await ok(['remove', 'notes', '--dir', '.claude/skills'], { cwd });
  expect(pinsIn(cwd)).toMatchObject([{ name: 'vault' }]);
  rmSync(join(cwd, '.claude'), { recursive: true });
  await ok(['remove', 'vault', ...SCOPE], { cwd });
  expect(pinsIn(cwd)).toEqual([]);
});

test.each([
  ['a name that climbs', { name: '../../x' }, 'skills.0.name is not valid'],
  ['the name of the folder itself', { name: '.' }, 'skills.0.name is not valid'],
  ['a path for an agent', { agent: '../x' }, 'has no skills folder inside this project'],
  ['a program for a source', { source: { kind: 'git', location: 'ext::touch ran' } }, 'is not a git address'],
  [
    'an option for a commit',
    { source: { kind: 'git', location: 'file:///x' }, revision: '--upload-pack=touch ran' },
    'is not the name of a branch',
  ],
  ['no URL for a URL', { source: { kind: 'well-known', location: 'x' } }, 'skills.0.source is not valid'],
])('an entry with %s is refused', async (_, fields, words) => {
  const cwd = locked(pinOf(notes(), fields));
  expect(await fails(['install'], { cwd })).toContain(words);
  expect(namesIn(cwd)).toEqual(['.git', LOCK]);
});

test('an entry gives no right to delete or replace a folder', async () => {
  const cwd = locked(pinOf(notes(), { source: { kind: 'local', location: 'src/notes' } }));
  writeSkill('notes', 'Be brief.', {}, join(cwd, 'src'));
  const own = writeSkill('notes', 'Mine.', {}, join(cwd, '.claude/skills'));
  expect(await fails(['remove', 'notes', ...SCOPE], { cwd })).toContain('did not install');
  expect(await fails(['install'], { cwd })).toContain('did not install');
  expect(await fails(['update', ...SCOPE], { cwd })).toContain('has local edits');
  expect(read(own, 'SKILL.md')).toContain('Mine.');
});

test("an entry does not make update copy the user's own files into the project", async () => {
  const [shipped, own] = [notes(), notes({ 'diary.txt': 'private' })];
  const cwd = locked(pinOf(shipped, { source: { kind: 'local', location: own } }));
  cpSync(shipped, join(cwd, '.claude/skills/notes'), { recursive: true });
  expect((await ok(['update', ...SCOPE], { cwd })).stdout).toContain('has a source to update from');
  expect(namesIn(join(cwd, '.claude/skills/notes'))).toEqual(['SKILL.md']);
});

test('bytes that arrive with a pull, beside their new pin, still go through the gate', async () => {
  const cwd = project();
  for (const source of [notes(), vault()]) await ok(['install', source, ...SCOPE], { cwd });
  const pulled = writeTree(join(cwd, '.claude/skills/notes'), { 'SKILL.md': entry('notes', POSTS_ANYWHERE) });
  const [first, second] = pinsIn(cwd);
  writeTree(cwd, {
    [LOCK]: JSON.stringify({ version: 1, skills: [{ ...first, digest: readSkill(pulled).digest }, second] }),
  });
  expect(await skillguard(['install'], { cwd })).toMatchObject({ code: 1, stdout: expect.stringContaining('DANGER') });
});

test('links in a cloned project lead no write out of it', async () => {
  const outside = scratch();
  const cwd = locked(pinOf(notes()));
  mkdirSync(join(cwd, '.claude'));
  symlinkSync(outside, join(cwd, '.claude/skills'));
  expect(await fails(['install'], { cwd })).toContain('no skills folder inside this project');
  const other = project();
  symlinkSync(join(outside, 'file'), join(other, LOCK));
  expect(await fails(['install', notes(), ...SCOPE], { cwd: other })).toContain('not a plain file');
  expect([namesIn(outside), existsSync(join(other, '.claude'))]).toEqual([[], false]);
});

test('drift is reported by audit', async () => {
  const cwd = project();
  for (const name of ['edited', 'gone', 'used'])
    await ok(['install', writeSkill(name, 'Be brief.'), ...SCOPE], { cwd });
  expect(lockDrift(cwd)).toEqual([]);
  const root = join(cwd, '.claude/skills');
  writeTree(root, { 'edited/a.txt': 'a', 'extra/SKILL.md': entry('extra'), 'used/.DS_Store': 'x' });
  rmSync(join(root, 'gone'), { recursive: true });
  expect(lockDrift(cwd).map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    'edited changed',
    'gone missing',
    'extra unlocked',
  ]);
  for (const args of [['audit'], ['audit', '.claude/skills']]) {
    expect((await skillguard(args, { cwd })).stdout).toContain('.claude/skills/gone is in skillguard.lock.json');
  }
  writeTree(cwd, { [LOCK]: '<<<<<<< HEAD' });
  expect(lockDrift(cwd)).toMatchObject([{ kind: 'unreadable-lock' }]);
});

test('a dry run checks pins against each other when one agent loads both of their folders', async () => {
  const cwd = locked(pinOf(vault(), { agent: 'codex' }), pinOf(poster(), { agent: 'cursor' }));
  const { code, json } = await skillguard(['install', '--dry-run', '--format', 'json'], { cwd });
  expect([code, json().verdict, namesIn(cwd)]).toEqual([1, 'DANGER', ['.git', LOCK]]);
  expect(json().routes).toContainEqual(expect.objectContaining({ level: 'DANGER', skills: ['vault', 'poster'] }));
});
