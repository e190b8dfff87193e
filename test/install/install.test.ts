import { chmodSync, existsSync, mkdirSync, readFileSync, readlinkSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSkill } from '../../src/skill/read.ts';
import { entry } from '../sources/support.ts';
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
  poster,
  READS_FILES,
  read,
  treeOf,
  vault,
} from './support.ts';

describe('without a terminal', () => {
  test.each([
    [vault, poster],
    [poster, vault],
  ])('the second half of a pair is refused, even with --yes', async (first, second) => {
    await ok(['install', first()]);
    const before = treeOf(inSkills());
    const refused = await skillguard(['install', second(), '--yes', '--format', 'json'], { input: 'yes\n' });
    expect([refused.code, refused.json().verdict, refused.json().installed[0].status]).toEqual([
      1,
      'DANGER',
      'refused',
    ]);
    const strict = await skillguard(['install', second(), '--profile', 'strict', '--format', 'json']);
    expect([strict.code, strict.json().verdict]).toEqual([1, 'BLOCK']);
    expect(treeOf(inSkills())).toEqual(before);
  });

  test('a WARN needs --yes, and then the set audits PASS', async () => {
    await ok(['install', poster()]);
    const reader = writeSkill('reader', READS_FILES);
    expect(await skillguard(['install', reader])).toMatchObject({ code: 1, stdout: expect.stringContaining('--yes') });
    await ok(['install', reader, '--yes']);
    expect((await ok(['audit', '--format', 'json'])).json().verdict).toBe('PASS');
  });

  test('a batch is judged together and refused whole, with no folder made', async () => {
    const source = scratch();
    writeTree(source, {
      'v/SKILL.md': read(vault(), 'SKILL.md'),
      'p/SKILL.md': read(poster(), 'SKILL.md'),
      'n/SKILL.md': entry('notes'),
    });
    expect(await fails(['install', source])).toMatch(/--skill NAME.*notes.*poster.*vault/s);
    expect((await skillguard(['install', source, '--all'])).code).toBe(1);
    expect(existsSync(inHome('.claude'))).toBe(false);
    await ok(['install', '--skill', 'notes', '--skill', 'vault', source]);
    expect(namesIn()).toEqual(['notes', 'vault']);
  });

  test('a dry run writes nothing, and exits as audit does', async () => {
    const folder = join(scratch(), 'set');
    await ok(['install', vault(), '--dir', folder, '--dry-run']);
    expect(existsSync(folder)).toBe(false);
    await ok(['install', vault(), '--dir', folder]);
    const args = ['install', poster(), '--dir', folder, '--dry-run'];
    expect((await skillguard(args)).code).toBe(1);
    const { routes } = (await ok([...args, '--fail-on', 'block', '--pairs', '--format', 'json'])).json();
    expect(routes).toContainEqual(expect.objectContaining({ pattern: 'credential-theft', grade: 'open' }));
    expect(namesIn(folder)).toEqual(['vault']);
  });
});

describe('what lands', () => {
  test('is the scanned bytes: binaries, modes, odd names and inner links', async () => {
    const binary = Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), Buffer.from([0, 255, 13, 10])]);
    const files = {
      'run.sh': 'echo hi\r\n',
      '_lib/__init__.py': '',
      '.env.example': '',
      'metadata.json': '{}',
      'a.png': binary,
    };
    const source = notes({ ...files, '.git/HEAD': '', '.git/objects/x': '' });
    chmodSync(join(source, 'run.sh'), 0o755);
    symlinkSync('run.sh', join(source, 'go'));
    const { skills } = (await ok(['install', source, '--yes', '--format', 'json'])).json();
    expect(readSkill(inSkills('notes')).digest).toBe(skills[0].digest);
    expect(Object.keys(treeOf(inSkills('notes'))).sort()).toEqual([...Object.keys(files), 'SKILL.md'].sort());
    expect(readFileSync(inSkills('notes/a.png'))).toEqual(binary);
    expect(statSync(inSkills('notes/run.sh')).mode & 0o100).toBe(0o100);
    expect(readlinkSync(inSkills('notes/go'))).toBe('run.sh');
  });

  test('never holds a link that leaves the skill, even one that was waived', async () => {
    const source = notes();
    symlinkSync(join(writeTree(scratch(), { key: 'secret' }), 'key'), join(source, 'key'));
    const refused = await skillguard(['install', source, '--format', 'json']);
    expect(refused.code).toBe(1);
    await ok(['allow', ...refused.json().skills[0].findings.map(({ id }) => id), '--reason', 'A test.']);
    expect(await fails(['install', source])).toContain('a link that leaves the skill: key');
    expect(namesIn()).toEqual([]);
  });

  test('stays in the folder, whatever the skill calls itself', async () => {
    await ok(['install', writeTree(scratch(), { 'SKILL.md': entry('../../outside') }), '--yes']);
    expect([namesIn(), namesIn(inHome())]).toEqual([['outside'], ['.claude', '.skillguard']]);
    expect(await fails(['install', notes(), '--as', '../x'])).toContain('Try --as x');
  });

  test('needs a folder to land in', async () => {
    expect(await fails(['install', notes(), '--dir', join(notes(), 'SKILL.md')])).toContain('Give --dir a folder');
  });

  test('a second time is left alone', async () => {
    const source = notes();
    await ok(['install', source]);
    const { ino } = statSync(inSkills('notes'));
    expect((await ok(['install', source])).stdout).toBe('Already installed in ~/.claude/skills: notes\n');
    expect(statSync(inSkills('notes')).ino).toBe(ino);
  });
});

describe('what is there', () => {
  test("is not replaced when it is the user's, a folder of skills, or from another source", async () => {
    writeSkill('notes', 'Mine.', {}, inSkills());
    writeSkill('one', 'Mine.', {}, inSkills('group'));
    await ok(['install', vault()]);
    const before = treeOf(inSkills());
    expect(await fails(['install', notes()])).toMatch(/did not install it.*--as NAME/s);
    expect(await fails(['install', writeSkill('group', 'Other.')])).toContain('did not install it');
    expect(await fails(['install', writeSkill('vault', 'Other.')])).toContain('already holds a skill from');
    expect(await fails(['install', writeSkill('Notes', 'Other.')])).toContain('would collide');
    expect(treeOf(inSkills())).toEqual(before);
    await ok(['install', writeSkill('group', 'Other.'), '--as', 'other']);
    expect(namesIn()).toEqual(['group', 'notes', 'other', 'vault']);
  });

  test('is not erased by installing it from itself, from inside it, or from around it', async () => {
    const own = writeSkill('notes', 'Mine.', { 'inner/SKILL.md': entry('notes') }, inSkills());
    const link = join(scratch(), 'link');
    symlinkSync(own, link);
    const before = treeOf(inSkills());
    for (const source of [own, link, join(own, 'inner')]) expect(await fails(['install', source])).toContain('overlap');
    expect(await fails(['install', own, '--dir', join(own, 'skills')])).toContain('overlap');
    expect(treeOf(inSkills())).toEqual(before);
  });

  test('does not become ours by being the same as the source', async () => {
    writeSkill('notes', 'Be brief.', {}, inSkills());
    await ok(['install', notes()]);
    expect(await fails(['remove', 'notes'])).toContain('did not install');
  });
});

describe('remove', () => {
  test('takes a skill out of the set, caches and all', async () => {
    await ok(['install', vault()]);
    writeTree(inSkills('vault'), { '__pycache__/a.cpython-312.pyc': 'x', '.DS_Store': 'x' });
    expect((await ok(['remove', 'vault', '--agent', 'claude-code', '--scope', 'user'])).stdout).toContain(
      'Removed vault',
    );
    await ok(['install', poster()]);
    expect([namesIn(), existsSync(inHome('.skillguard/backups'))]).toEqual([['poster'], false]);
  });

  test('stops at edits and strangers, and with --force keeps each', async () => {
    await ok(['install', notes({ 'a.txt': 'a' })]);
    await ok(['install', vault()]);
    writeTree(inSkills(), { 'notes/.git/HEAD': 'mine', 'team/own/SKILL.md': entry('own'), 'flat.md': entry('flat') });
    rmSync(inSkills('notes/a.txt'));
    expect(await fails(['remove', 'vault', 'notes'])).toContain('.git/HEAD (added), a.txt (deleted)');
    expect(await fails(['remove', 'own'])).toContain('--force');
    expect(namesIn()).toEqual(['flat.md', 'notes', 'team', 'vault']);

    const { removed } = (await ok(['remove', 'notes', 'own', 'flat', '--force', '--format', 'json'])).json();
    expect([
      read(removed[0].backup, '.git/HEAD'),
      read(removed[1].backup, 'SKILL.md'),
      read(removed[2].backup),
    ]).toEqual(['mine', entry('own'), entry('flat')]);
    expect(Object.keys(treeOf(inSkills()))).toEqual(['vault/SKILL.md']);
  });

  test('of a link moves the link, and not what it points to', async () => {
    const real = notes();
    mkdirSync(inSkills(), { recursive: true });
    symlinkSync(real, inSkills('notes'));
    await ok(['remove', 'notes', '--force']);
    expect([namesIn(), namesIn(real)]).toEqual([[], ['SKILL.md']]);
  });

  test('reaches nothing but a skill in its folder', async () => {
    const outside = notes();
    writeSkill('one', 'Mine.', {}, inSkills('group'));
    symlinkSync(dirname(outside), inSkills('linked'));
    for (const name of ['.', '..', '../skills', 'group', outside, 'linked/notes']) {
      expect(await fails(['remove', name, '--force'])).toContain('There is no skill named');
    }
    expect([namesIn(), namesIn(outside)]).toEqual([['group', 'linked'], ['SKILL.md']]);
  });

  test('for one agent does not break another', async () => {
    const source = notes();
    const cwd = writeTree(scratch(), { '.git/HEAD': '' });
    for (const agent of ['codex', 'universal'])
      await ok(['install', source, '--agent', agent, '--scope', 'project'], { cwd });
    expect(await fails(['remove', 'notes', '--agent', 'codex', '--scope', 'project'], { cwd })).toContain(
      'was also installed for',
    );

    await ok(['install', source, '--dir', inHome('.agents/skills')]);
    mkdirSync(inSkills(), { recursive: true });
    symlinkSync(inHome('.agents/skills/notes'), inSkills('notes'));
    expect(await fails(['remove', 'notes', '--dir', inHome('.agents/skills')])).toContain(
      '~/.claude/skills/notes links to',
    );
  });
});

test('list shows capabilities, verdict, origin and changes since approval', async () => {
  const source = vault();
  await ok(['install', source]);
  await ok(['install', notes()]);
  writeTree(inSkills(), { 'notes/todo.txt': 'x', 'poster/SKILL.md': read(poster(), 'SKILL.md') });
  expect(await listed()).toMatchObject([
    { name: 'notes', verdict: 'PASS', approval: 'changed', edits: [{ path: 'todo.txt', kind: 'added' }] },
    { name: 'poster', verdict: 'DANGER', approval: 'none' },
    { name: 'vault', approval: 'approved', origin: source, capabilities: { cred_access: { reach: 'open' } } },
  ]);
  expect((await ok(['list'])).stdout).toMatch(
    /notes.*changed since it was approved.*edited: todo.txt.*cred_access \(open\)/s,
  );
  expect(await listed(['--scope', 'project'])).toEqual([]);
});
