import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratch, writeTree } from '../support/files.ts';
import { entry, pathsOf, stage, stageOne, tar, zip } from './support.ts';

const SKILL = { path: 'SKILL.md', text: entry('notes') };

function saved(name, bytes) {
  return join(writeTree(scratch(), { [name]: bytes }), name);
}

test.each([
  ['notes.zip', zip({ 'SKILL.md': SKILL.text, 'a/b.txt': 'b' })],
  ['notes.skill', zip({ 'notes/SKILL.md': SKILL.text, 'notes/a/b.txt': 'b', '__MACOSX/notes/._a': 'x' })],
  ['notes.tar', tar([SKILL, { path: './a/b.txt', text: 'b' }, { path: '.git/config', text: 'x' }])],
  ['notes.tgz', gzipSync(tar([SKILL, { path: 'a/b.txt', text: 'b' }]))],
  ['no-ending', zip({ 'SKILL.md': SKILL.text, 'a\\b.txt': 'b' })],
])('%s', async (name, bytes) => {
  const path = saved(name, bytes);
  const staged = await stageOne(path);
  expect([staged.name, staged.origin, pathsOf(staged)]).toEqual(['notes', path, ['SKILL.md', 'a/b.txt']]);
});

test('execute bits are kept', async () => {
  const { skill } = await stageOne(saved('a.tar', tar([SKILL, { path: 'run.sh', text: 'true', mode: 0o4755 }])));
  expect(skill.files.map(({ executable }) => executable)).toEqual([false, true]);
});

test("a skill's path in an archive does not hold the version of its top folder", async () => {
  const path = saved('r.zip', zip({ 'r-1.2/skills/a/SKILL.md': entry('a'), 'r-1.2/skills/b/SKILL.md': entry('b') }));
  expect((await stageOne(path, { skills: ['b'] })).source.path).toBe('skills/b');
});

test('one Markdown file becomes the SKILL.md of a folder', async () => {
  const staged = await stageOne(saved('review.md', '# Review\n'));
  expect([staged.name, pathsOf(staged)]).toEqual(['review', ['SKILL.md']]);
  const folder = writeTree(scratch(), { 'SKILL.md': SKILL.text, 'taxes.pdf': 'private' });
  const { skills, notices } = await stage(join(folder, 'SKILL.md'));
  expect([pathsOf(skills[0]), notices]).toEqual([['SKILL.md'], [expect.stringContaining('give its folder')]]);
});

const link = (path, linkpath, type = 'SymbolicLink') => ({ path, linkpath, type });
const zeros = () => Buffer.concat(Array(400).fill(gzipSync(Buffer.alloc(1 << 20))));
const many = () => gzipSync(tar([SKILL, ...Array.from({ length: 50_001 }, (_, at) => ({ path: `f${at}` }))]));

test.each([
  ['a path that climbs', () => zip({ 'SKILL.md': SKILL.text, '../evil': 'x' }), /refused/],
  ['a path that climbs by backslashes', () => zip({ 'SKILL.md': SKILL.text, '..\\evil': 'x' }), /refused/],
  ['an absolute path', () => tar([SKILL, { path: '/tmp/evil', text: 'x' }]), /outside the folder/],
  ['a link that leaves', () => tar([SKILL, link('key', '../../.ssh/id_rsa')]), /link that leaves/],
  ['a link inside', () => tar([SKILL, link('copy.md', 'SKILL.md')]), /no links/],
  ['a hard link', () => tar([SKILL, link('copy', '/etc/passwd', 'Link')]), /refused/],
  ['a file under a link', () => tar([SKILL, link('a', 'b'), { path: 'a/x', text: 'x' }]), /also a link/],
  ['a device', () => tar([SKILL, { path: 'null', type: 'CharacterDevice' }]), /refused/],
  ['one name twice', () => tar([SKILL, { ...SKILL, text: 'other' }]), /same name/],
  ['names that differ by case', () => zip({ 'SKILL.md': SKILL.text, 'a.sh': '1', 'A.sh': '2' }), /same name/],
  ['folders that differ by case', () => zip({ 'SKILL.md': SKILL.text, 'a/x': '1', 'A/y': '2' }), /collide/],
  ['a large member', () => zip({ 'SKILL.md': SKILL.text, big: Buffer.alloc(40 << 20) }), /unpacks to more/],
  ['huge expansion', zeros, /unpacks to more/],
  ['too many members', many, /more than 50,000 files/],
  ['its end cut off', () => zip({ 'SKILL.md': SKILL.text }).subarray(0, 60), /damaged/],
  ['no skill', () => zip({ 'a.txt': 'a' }), /holds no skill/],
])('an archive with %s is refused, and nothing is written', async (_, make, fault) => {
  const path = saved('bad', make());
  await expect(stage(path)).rejects.toThrow(fault);
  expect([readdirSync(join(path, '..')), readdirSync(process.env.HOME)]).toEqual([['bad'], []]);
});
