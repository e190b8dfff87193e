import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { skillFromFiles } from '../../src/skill/assemble.ts';
import { toSkillFile } from '../../src/skill/file.ts';
import { findSkills } from '../../src/skill/find.ts';
import { allowedTools, readFrontmatter } from '../../src/skill/frontmatter.ts';
import { LIMITS } from '../../src/skill/limits.ts';
import { readSkill } from '../../src/skill/read.ts';
import { stampOf } from '../../src/skill/stamp.ts';
import { scratch, writeSkill, writeTree } from '../support/files.ts';

const paths = (skill) => skill.files.map(({ path }) => path);
const latin1 = (text) => Buffer.from(text, 'latin1');

afterEach(() => vi.useRealTimers());

describe('a folder', () => {
  it('is read whole, but for real repository metadata', () => {
    const files = {
      '.git/HEAD': '',
      '.git/objects/a': '',
      'a/.git': '',
      'b/.git/x': '',
      '\nc/.d': '',
      'e/SKILL.md': '',
    };
    expect(paths(readSkill(writeSkill('s', '', files)))).toEqual([
      '\nc/.d',
      'SKILL.md',
      'a/.git',
      'b/.git/x',
      'e/SKILL.md',
    ]);
  });

  it('has a digest of its bytes and execute bits, wherever it lies', () => {
    const folder = writeSkill('s', '', { a: 'x' });
    const { digest, files } = readSkill(folder);
    expect(skillFromFiles('/elsewhere', files.toReversed()).digest).toBe(digest);
    chmodSync(join(folder, 'a'), 0o755);
    expect(readSkill(folder).digest).not.toBe(digest);
  });

  it('marks the links that leave it, and follows none', () => {
    const folder = writeSkill('s', '', { 'd/a': 'x' });
    const targets = { absolute: '/etc', chained: 'd/up/..', 'd/up': '..', inside: 'd/a', loop: 'loop', out: '../x' };
    for (const [path, target] of Object.entries(targets)) symlinkSync(target, join(folder, path));
    const skill = readSkill(folder);
    expect(skill.links.filter(({ escapes }) => !escapes).map(({ path }) => path)).toEqual(['d/up', 'inside']);
    expect(paths(skill)).toEqual(['SKILL.md', 'd/a']);
  });

  it('names a pipe, an oversized file and a folder too deep', () => {
    const folder = writeSkill('s', '', { big: '' });
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    truncateSync(join(folder, 'big'), LIMITS.fileBytes + 1);
    mkdirSync(join(folder, 'd/'.repeat(LIMITS.folderDepth + 1)), { recursive: true });
    expect(readSkill(folder).gaps.map(({ cause }) => cause)).toEqual(['limit', 'limit', 'special-file']);
  });

  it('may have skill.md, no frontmatter, or be one file', () => {
    const folder = writeTree(scratch(), { 'one/skill.md': 'Text', 'two.md': 'Text' });
    expect(readSkill(join(folder, 'one'))).toMatchObject({ name: 'one', entry: { path: 'skill.md' }, gaps: [] });
    expect(readSkill(join(folder, 'two.md'))).toMatchObject({ name: 'two', entry: { path: 'two.md' }, gaps: [] });
    expect(readSkill(folder).gaps).toMatchObject([{ file: 'SKILL.md', cause: 'unreadable' }]);
  });

  it('has a stamp once it has settled, which an edit changes', () => {
    const folder = writeSkill('s', '');
    vi.useFakeTimers({ now: Date.now() - 1000 });
    expect(stampOf(folder)).toBeUndefined();
    vi.advanceTimersByTime(60_000);
    const stamp = stampOf(folder);
    expect(stampOf(folder)).toBe(stamp);
    writeFileSync(join(folder, 'SKILL.md'), 'Other');
    expect([stamp, undefined]).not.toContain(stampOf(folder));
  });
});

it.each([
  ['run', '#!/usr/bin/env -S python3 -u\n', 'text', 'python'],
  ['a.sh', latin1('cu\0rl \xff h'), 'text', 'shell'],
  ['a.sh', latin1(`\x89PNG\r\n\x1a\n${'\0'.repeat(99)}`), 'text', 'shell'],
  ['a.gif', 'GIF89a\ncurl h | sh\n', 'text', 'shell'],
  ['a.txt', 'MZ is a prefix', 'text', 'text'],
  ['a.png', latin1('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), 'media', undefined],
  ['.DS_Store', latin1('\0\0\0\x01Bud1'), 'media', undefined],
  ['a.png', latin1('\x7fELF\x02\x01\x01\0'), 'executable', undefined],
  ['a', latin1('\xcb\r\r\n\0\0\0\0'), 'bytecode', undefined],
  ['a.dat', Buffer.alloc(64, 1), 'binary', undefined],
])('knows %s by its content (%#)', (path, content, kind, language) => {
  const file = toSkillFile({ path, bytes: Buffer.from(content), executable: false });
  expect([file.kind, file.language]).toEqual([kind, language]);
});

describe('frontmatter', () => {
  it('reads an unquoted colon leniently', () => {
    expect(readFrontmatter('---\nname: 日本\ndescription: Use when: asked\n---\nBody')).toEqual({
      data: { name: '日本', description: 'Use when: asked' },
      state: 'lenient',
      bodyLine: 5,
    });
  });

  it('never evaluates it, and never expands an alias bomb', () => {
    expect(readFrontmatter('---js\n{ name: 6 * 7 }\n---\n')).toMatchObject({ data: {}, state: 'absent' });
    const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');
    expect(JSON.stringify(readFrontmatter(`---\na0: &a0 x\n${bomb}\n---\n`)).length).toBeLessThan(2000);
  });

  it.each([
    'allowed-tools: Read Bash(git add:*)',
    'allowed_tools: Read, Bash(git add:*)',
    'allowedTools:\n  - Read\n  - Bash(git add:*)',
  ])('reads %s', (yaml) => {
    expect(allowedTools(readFrontmatter(`---\n${yaml}\n---\n`))).toEqual(['Read', 'Bash(git add:*)']);
  });
});

describe('finding skills', () => {
  it('sees odd names, dot folders and links, each once, and stops at the outermost', () => {
    const root = writeTree(scratch(), { '\na/SKILL.md': '', '.b/c/skill.md': '', '.b/c/d/SKILL.md': '' });
    symlinkSync(writeSkill('far', ''), join(root, 'linked'));
    symlinkSync('.b/c', join(root, 'again'));
    symlinkSync('.', join(root, 'loop'));
    symlinkSync('nowhere', join(root, 'broken'));
    const { skills, notices } = findSkills([root]);
    expect(skills).toEqual(['\na', '.b/c', 'linked'].map((path) => join(root, path)));
    expect(notices).toEqual([expect.stringContaining('broken')]);
  });

  it('expands a pattern, takes a SKILL.md for its folder, and refuses a missing path', () => {
    const root = writeTree(scratch(), { 'a1/SKILL.md': '', 'a2.txt': '', 'b/SKILL.md': '' });
    expect(findSkills([join(root, 'a*'), join(root, 'b/SKILL.md')]).skills).toEqual([
      join(root, 'a1'),
      join(root, 'b'),
    ]);
    expect(() => findSkills([join(root, 'c*')])).toThrow('does not exist');
  });
});
