import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readlinkSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sha256 } from '../../src/core/hash.ts';
import { entry, git, json, repository, serve, zip } from '../sources/support.ts';
import { skillguard } from '../support/cli.ts';
import { scratch, writeSkill, writeTree } from '../support/files.ts';
import {
  fails,
  inHome,
  inSkills,
  listed,
  namesIn,
  notes,
  ok,
  POSTS_ANYWHERE,
  poster,
  project,
  READS_FILES,
  READS_SECRETS,
  read,
  treeOf,
  vault,
} from './support.ts';

test('says what the new version gains, and keeps the old one when that is refused', async () => {
  const source = notes();
  await ok(['install', vault()]);
  await ok(['install', source]);
  const before = treeOf(inSkills());
  writeTree(source, { 'SKILL.md': entry('notes', POSTS_ANYWHERE) });
  const { code, stdout } = await skillguard(['update', 'notes', '--force', '--yes']);
  expect(stdout).toMatch(/notes: gains open net_out at SKILL.md:7;.* now completes credential-theft with vault/);
  expect([code, treeOf(inSkills())]).toEqual([1, before]);
});

test('checks the new version in place of the old one', async () => {
  const source = vault();
  await ok(['install', source]);
  writeTree(source, { 'SKILL.md': entry('vault', POSTS_ANYWHERE) });
  const [result] = (await ok(['update', '--format', 'json'])).json().installed;
  expect(result).toMatchObject({ status: 'updated', changes: expect.arrayContaining(['loses cred_access']) });
});

test('gates only what is new, and accepts nothing else on the way', async () => {
  const source = poster();
  await ok(['install', source]);
  await ok(['install', writeSkill('reader', READS_FILES), '--yes']);
  writeSkill('vault', READS_SECRETS, {}, inSkills());
  writeTree(source, { 'CHANGELOG.md': 'Fixed a typo.' });
  expect((await ok(['update'])).stdout).toMatch(/no change in what it can do.*already DANGER.*Updated poster/s);
  expect((await skillguard(['audit', '--format', 'json'])).json().verdict).toBe('DANGER');
});

test('stops at local edits by name, goes on with the rest, and backs up when forced', async () => {
  const [source, other] = [notes({ 'a.txt': 'one' }), vault()];
  for (const folder of [source, other]) await ok(['install', folder]);
  writeTree(inSkills('notes'), { 'a.txt': 'mine' });
  expect((await ok(['update'])).stdout).toBe('Up to date: notes and vault\n');
  for (const folder of [source, other]) writeTree(folder, { 'a.txt': 'two' });
  expect(await fails(['update'])).toContain('has local edits: a.txt (changed)');
  expect(await fails(['install', source])).toContain('has local edits: a.txt (changed)');
  expect([read(inSkills('notes/a.txt')), read(inSkills('vault/a.txt'))]).toEqual(['mine', 'two']);

  const [{ backup }] = (await ok(['update', 'notes', '--force', '--format', 'json'])).json().installed;
  expect([read(inSkills('notes/a.txt')), read(backup, 'a.txt')]).toEqual(['two', 'mine']);
});

test('follows a branch, stays at a tag until --ref moves it, and loses nothing when the source goes', async () => {
  const repo = repository({ 'a/SKILL.md': entry('a'), 'b/SKILL.md': entry('b') });
  git(repo.folder, 'tag', 'v1');
  await ok(['install', repo.url, '--skill', 'a']);
  await ok(['install', `${repo.url}#v1@b`]);
  const newest = repo.commit({ 'a/x.txt': 'x', 'b/x.txt': 'x' });
  const revisions = async () => (await listed()).map(({ revision }) => revision);
  await ok(['update', '--dry-run']);
  expect(await revisions()).toEqual([repo.first, repo.first]);
  await ok(['update']);
  expect(await revisions()).toEqual([newest, repo.first]);
  await ok(['update', 'b', '--ref', 'main']);
  expect(await revisions()).toEqual([newest, newest]);
  rmSync(repo.folder, { recursive: true });
  expect(await fails(['update'])).toContain('a was not updated');
  expect(namesIn()).toEqual(['a', 'b']);
});

describe('adopts a skill of', () => {
  const FILES = {
    'skills/notes/SKILL.md': entry('notes'),
    'skills/notes/lib/a.txt': 'one',
    'skills/notes/lib.txt': 'x',
  };
  const ENTRY = { source: 'o/r', sourceType: 'github', skillPath: 'skills/notes/SKILL.md' };

  /** A repository, and a copy of its skill as another installer leaves it. */
  function installedAt(folder) {
    const repo = repository(FILES);
    repo.hostAt('https://github.com/o/r.git');
    cpSync(join(repo.folder, 'skills/notes'), folder, { recursive: true });
    const tree = git(repo.folder, 'rev-parse', 'HEAD:skills/notes');
    repo.commit({ 'skills/notes/lib/a.txt': 'two' });
    return tree;
  }

  function userLock(fields) {
    const skills = { notes: { ...ENTRY, sourceUrl: 'https://github.com/o/r.git', ...fields } };
    writeTree(inHome(), { '.agents/.skill-lock.json': JSON.stringify({ version: 3, skills }) });
  }

  test('`skills` for the user, through the link that it makes', async () => {
    const real = inHome('.agents/skills/notes');
    userLock({ skillFolderHash: installedAt(real), updatedAt: '2020-01-01T00:00:00Z' });
    mkdirSync(inSkills(), { recursive: true });
    symlinkSync(real, inSkills('notes'));
    expect(await listed()).toMatchObject([{ installer: 'skills', origin: 'https://github.com/o/r/skills/notes' }]);
    const [result] = (await ok(['update', '--format', 'json'])).json().installed;
    expect([result.adoptedFrom, read(result.backup, 'lib/a.txt'), read(real, 'lib/a.txt')]).toEqual([
      'skills',
      'one',
      'two',
    ]);
    expect(readlinkSync(inSkills('notes'))).toBe(real);
    expect(await listed()).toMatchObject([{ installer: 'skillguard' }]);
  });

  test('`skills` in a project, unless it was edited', async () => {
    const cwd = project();
    const folder = join(cwd, '.agents/skills/notes');
    installedAt(folder);
    const computedHash = createHash('sha256')
      .update(`lib.txtxlib/a.txtoneSKILL.md${entry('notes')}`)
      .digest('hex');
    writeTree(cwd, {
      'skills-lock.json': JSON.stringify({ version: 1, skills: { notes: { ...ENTRY, computedHash } } }),
    });
    const args = ['update', '--agent', 'codex', '--scope', 'project'];
    writeTree(folder, { 'lib.txt': 'mine' });
    expect(await fails(args, { cwd })).toContain('lib.txt (changed)');
    writeTree(folder, { 'lib.txt': 'x' });
    await ok(args, { cwd });
    expect(read(folder, 'lib/a.txt')).toBe('two');
  });

  test('`skills`, which leaves files out of its copy and knows it by its title', async () => {
    const repo = repository({ 'SKILL.md': entry('My Notes'), 'metadata.json': '{}' });
    repo.hostAt('https://github.com/o/r.git');
    const own = { ...ENTRY, skillPath: 'SKILL.md', skillFolderHash: git(repo.folder, 'rev-parse', 'HEAD^{tree}') };
    writeTree(inSkills('my-notes'), { 'SKILL.md': entry('My Notes') });
    writeTree(inHome(), { '.agents/.skill-lock.json': JSON.stringify({ version: 3, skills: { 'My Notes': own } }) });
    repo.commit({ 'SKILL.md': entry('My Notes', 'Newer.') });
    await ok(['update', '--yes']);
    expect(read(inSkills('my-notes/SKILL.md'))).toContain('Newer.');
  });

  test('`skills`, without approving a risk that nobody accepted', async () => {
    const source = poster();
    await ok(['install', vault()]);
    cpSync(source, inSkills('poster'), { recursive: true });
    const skills = { poster: { source, sourceType: 'local' } };
    writeTree(inHome(), { '.agents/.skill-lock.json': JSON.stringify({ version: 3, skills }) });
    expect((await ok(['update', 'poster'])).stdout).toMatch(/already DANGER.*Adopted poster/s);
    expect((await listed())[0]).toMatchObject({ installer: 'skillguard', verdict: 'DANGER', approval: 'none' });
  });

  test('`gh skill`, which rewrites the frontmatter, unless a file is newer than its lock', async () => {
    const skillFolderHash = installedAt(inSkills('notes'));
    const metadata = 'metadata:\n  github-repo: https://github.com/o/r\n  github-path: skills/notes\nname:';
    writeTree(inSkills('notes'), { 'SKILL.md': entry('notes').replace('name:', metadata) });
    userLock({ skillFolderHash, updatedAt: new Date().toISOString() });
    const touch = (offset) => utimesSync(inSkills('notes/SKILL.md'), new Date(), new Date(Date.now() + offset));
    touch(60_000);
    expect(await fails(['update'])).toContain('has local edits: SKILL.md (changed)\n');
    touch(-3_600_000);
    expect((await ok(['update', '--format', 'json'])).json().installed).toMatchObject([{ adoptedFrom: 'gh skill' }]);
  });

  test('`clawhub`, under its owner', async () => {
    const { url, requests } = await serve({
      '/api/v1/skills/notes': json({ latestVersion: { version: '2.0.0' } }),
      '/api/v1/download': zip({ 'SKILL.md': entry('notes', 'Newer.') }),
    });
    const fingerprint = sha256(`SKILL.md:${sha256(entry('notes'))}`);
    const workdir = writeTree(scratch(), {
      '.clawhub/lock.json': JSON.stringify({
        version: 1,
        skills: { '@ann/notes': { version: '1.0.0', installedAt: 1 } },
      }),
      'skills/@ann/notes/SKILL.md': entry('notes'),
      'skills/@ann/notes/.clawhub/origin.json': JSON.stringify({
        version: 1,
        registry: url,
        slug: 'notes',
        fingerprint,
      }),
    });
    await ok(['update', 'notes', '--dir', join(workdir, 'skills')]);
    expect(treeOf(join(workdir, 'skills'))).toEqual({ '@ann/notes/SKILL.md': entry('notes', 'Newer.') });
    expect(requests[0].url).toContain('ownerHandle=ann');
  });

  test("no one on the skill's own word", async () => {
    const { url, requests } = await serve({});
    writeSkill(
      'notes',
      'Mine.',
      { '.clawhub/origin.json': JSON.stringify({ registry: url, slug: 'notes' }) },
      inSkills(),
    );
    expect(await fails(['update', 'notes'])).toContain('No receipt or lock file says where notes came from');
    expect(requests).toEqual([]);
  });
});

test('says where a skill is, when it is in another folder', async () => {
  const cwd = project();
  await ok(['install', notes(), '--scope', 'project'], { cwd });
  const folder = `--dir ${join(cwd, '.claude/skills')}`;
  expect((await ok(['update'], { cwd })).stdout).toContain(`skillguard update ${folder}`);
  expect(await fails(['update', 'notes'], { cwd })).toContain(`skillguard update notes ${folder}`);
  expect(await fails(['remove', 'notes'], { cwd })).toContain(`skillguard remove notes ${folder}`);
});

test('the skills of one repository cost one fetch of its tree and one of their files', async () => {
  const repo = repository(Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}/SKILL.md`, entry(name)])));
  await ok(['install', repo.url, '--all']);
  repo.commit({ 'b/x.txt': 'x' });
  const trace = join(scratch(), 'trace');
  const { stdout } = await ok(['update'], { env: { GIT_TRACE: trace } });
  expect(stdout).toMatch(/Updated b in.*Up to date: a and c/s);
  expect(read(trace).match(/built-in: git fetch/g)).toHaveLength(2);
});
