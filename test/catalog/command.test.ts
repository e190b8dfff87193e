import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { skillguard } from '../support/cli.ts';
import { scratch, writeTree } from '../support/files.ts';
import { namesOf, skillText, writeSet } from './skills.ts';

const catalog = async (...args) => (await skillguard(['catalog', ...args, '--format', 'json'])).json();

const SET = {
  squeeze: { metadata: { action: 'compress', target: 'pdf', level: 's1', function: 'execution' } },
  shrink: { metadata: { action: 'Compress', target: 'PDFs', level: 'Orchestrator' } },
  peek: { metadata: { action: 'show', target: 'pdf', level: 'cross' } },
  crush: { metadata: { action: 'compress', target: 'png' } },
  tables: { description: 'Extract tables from PDF files.' },
  'compass-agile-add-story': {},
  'compass-pr-review': {},
  'compass-principle-small-steps': {},
  'compass-method-bisect': {},
};

describe('catalog', () => {
  test('tells declared, named and inferred values apart', async () => {
    const { skills, problems } = await catalog(writeSet(SET));
    const byName = Object.fromEntries(skills.map((skill) => [skill.name, skill]));
    expect(byName.shrink.level).toEqual({ value: 's2', source: 'declared' });
    expect(byName.tables.action).toEqual({ value: 'extract', source: 'inferred' });
    expect(byName['compass-agile-add-story']).toMatchObject({
      action: { value: 'add', source: 'name' },
      target: { value: 'story', source: 'name' },
      function: { value: 'execution' },
    });
    expect(byName['compass-pr-review'].target.value).toBe('pr');
    expect(byName['compass-principle-small-steps'].action).toBeUndefined();
    expect(problems).toEqual([]);
  });

  test.each([
    [
      ['--target', 'PDF'],
      ['peek', 'shrink', 'squeeze', 'tables'],
    ],
    [['--file', 'Report.PDF', '--action', 'view'], ['peek']],
    [['--target', 'image'], ['crush']],
    [['--file', 'photo.jpg'], []],
    [['--target', 'pull request'], ['compass-pr-review']],
    [['--function', 'sequencing'], ['compass-method-bisect']],
    [
      ['--target', 'pdf', '--level', 's2'],
      ['peek', 'shrink', 'tables'],
    ],
  ])('%j finds %j', async (flags, names) => {
    expect(namesOf((await catalog(writeSet(SET), ...flags)).skills)).toEqual(names);
  });

  test('dispatches on the type that a Compass document states', async () => {
    const folder = writeTree(scratch(), { 'login.org': '\ufeff#+title: Login\r\n#+TYPE: Story\r\n' });
    const { skills } = await catalog(writeSet(SET), '--file', join(folder, 'login.org'));
    expect(namesOf(skills)).toEqual(['compass-agile-add-story']);
  });

  test('reports declared and inferred overlaps, and marks the inferred', async () => {
    const weather = { description: 'Get the weather.' };
    const { stdout, code } = await skillguard(['catalog', writeSet({ ...SET, sky: weather, wttr: weather })]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/2 overlaps\n {2}compress pdf: squeeze and shrink\n {2}~show weather: sky and wttr\n/);
    expect(stdout).toMatch(/^~weather +~show +sky$/m);
  });

  test("finds no overlap between two agents' sets, nor of a linked skill with itself", async () => {
    const weather = { description: 'Get the weather.' };
    const claude = writeSet({ sky: weather, notes: {} }, join(process.env.HOME, '.claude/skills'));
    const codex = join(process.env.HOME, '.codex/skills');
    mkdirSync(codex, { recursive: true });
    writeSet({ wttr: weather }, codex);
    symlinkSync(join(claude, 'notes'), join(codex, 'notes'));
    const { skills, overlaps } = await catalog();
    expect(namesOf(skills)).toEqual(['notes', 'sky', 'wttr']);
    expect(overlaps).toEqual([]);
  });

  test('gives the file and line of each wrong declaration', async () => {
    const metadata = { action: '[read, write]', target: '{ type: pdf }', level: 's9', function: 'loading' };
    const folder = writeSet({ muddle: { metadata } });
    const { problems, skills } = await catalog(folder);
    expect(problems.map(({ file, line, message }) => `${file}:${line} ${message}`)).toEqual([
      expect.stringMatching(/^SKILL.md:5 metadata.action holds more than one/),
      expect.stringMatching(/^SKILL.md:6 metadata.target is a mapping/),
      expect.stringMatching(/^SKILL.md:7 metadata.level is "s9"/),
      expect.stringMatching(/^SKILL.md:8 .*a skill cannot offer/),
    ]);
    expect(skills[0].level).toBeUndefined();
    expect((await skillguard(['catalog', '.'], { cwd: folder })).stdout).toContain('muddle/SKILL.md:7: metadata.level');
  });

  test('reads declarations however the file was saved', async () => {
    const text = skillText('same', { metadata: { Action: ' Show ', target: 'pdf', level: 'S3*' } });
    const folder = writeTree(scratch(), {
      'crlf/SKILL.md': `\ufeff${text.replaceAll('\n', '\r\n')}`,
      'utf16/SKILL.md': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'json/SKILL.md':
        '---\nname: same\nmetadata: {"action": "show", "target": "pdf", "level": "auditor"}\n---\nLook.\n',
    });
    const { skills, overlaps } = await catalog(folder);
    expect(skills.map(({ action, level }) => `${action.value} ${level.value}`)).toEqual(Array(3).fill('show s3star'));
    expect(overlaps).toMatchObject([{ inferred: false }]);
  });

  test("keeps a skill's text from acting on the terminal", async () => {
    const folder = writeSet({ loud: { metadata: { target: '"pdf\\e[2J"', level: '"\\e[2J"' } } });
    const { stdout } = await skillguard(['catalog', folder, '--verbose']);
    expect(stdout).toContain('loud');
    expect(stdout).not.toContain('\x1b');
  });

  test.each([
    [['--level', 'boss'], 'There is no level "boss"'],
    [['--file', 'LICENSE'], 'cannot be told from its name'],
    [['--target', ' '], 'holds no word'],
    [['nowhere'], 'There is no folder'],
  ])('refuses %j', async (args, message) => {
    expect(await skillguard(['catalog', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});
