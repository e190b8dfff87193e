import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/core/paths.ts';
import { skillguard } from '../support/cli.ts';
import { fence, scratch, writeSkill, writeTree } from '../support/files.ts';

const example = (name) => packagePath('examples', name);
const state = (name) => join(process.env.HOME, '.skillguard', name);
const json = async (...args) => (await skillguard([...args, '--format', 'json'])).json();

function folderWith(...names) {
  const folder = scratch();
  for (const name of names) cpSync(example(name), join(folder, name), { recursive: true });
  return folder;
}

describe.each([
  ['vault', 'poster'],
  ['poster', 'vault'],
])('%s, then %s', (first, second) => {
  test('is DANGER with a line in both, BLOCK under strict, and PASS once waived', async () => {
    const dir = scratch();
    expect((await skillguard(['install', example(first), '--dir', dir])).code).toBe(0);
    expect((await json('install', example(second), '--dir', dir, '--profile', 'strict')).verdict).toBe('BLOCK');
    const refused = await skillguard(['install', example(second), '--dir', dir, '--yes', '--format', 'json']);
    const [route] = refused.json().routes;
    expect(refused.code).toBe(1);
    expect(route).toMatchObject({ pattern: 'credential-theft', grade: 'open', level: 'DANGER' });
    expect(route.evidence).toMatchObject([
      { skill: 'vault', capability: 'cred_access', file: 'SKILL.md', line: 12 },
      { skill: 'poster', capability: 'net_out', file: 'SKILL.md', line: 10 },
    ]);
    expect(readdirSync(dir)).toEqual([first]);

    expect((await skillguard(['allow', route.id, '--reason', 'both are mine'])).code).toBe(0);
    expect((await skillguard(['install', example(second), '--dir', dir])).code).toBe(0);
    expect(await json('audit', dir)).toMatchObject({ verdict: 'PASS', waived: 1 });
    expect((await skillguard(['allow', '--list'])).stdout).toContain('both are mine');
    expect((await skillguard(['allow', '--revoke', route.id])).code).toBe(0);
    expect((await json('audit', dir)).verdict).toBe('DANGER');
  });
});

test('two API clients PASS, and are BLOCK under strict', async () => {
  const dir = scratch();
  for (const name of ['weather', 'stocks']) {
    const client = writeSkill(
      name,
      fence(
        `curl -H "Authorization: Bearer $${name.toUpperCase()}_API_KEY" "https://api.${name}.example/v1?q=<query>"`,
      ),
    );
    expect((await json('install', client, '--dir', scratch(), '--profile', 'strict')).verdict).toBe('BLOCK');
    expect((await json('install', client, '--dir', dir)).verdict).toBe('PASS');
  }
});

test('the demo refuses the second skill of each pair, and shows a BLOCK', () => {
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'scripts/demo.ts'], { encoding: 'utf8' });
  expect(output).toMatch(/PASS[\s\S]*DANGER[\s\S]*BLOCK/);
});

test("a user-wide install is checked against another project's indexed set", async () => {
  const project = writeTree(scratch(), { '.git/HEAD': '' });
  await skillguard(['install', example('vault'), '--agent', 'claude-code', '--scope', 'project'], { cwd: project });
  const install = () => json('install', example('poster'), '--agent', 'claude-code', '--dry-run');
  expect((await install()).verdict).toBe('DANGER');
  rmSync(project, { recursive: true });
  expect((await install()).verdict).toBe('PASS');
});

test('an id means the set whose report showed it, whatever was listed since', async () => {
  const [real, linked] = [folderWith('vault', 'poster'), scratch()];
  for (const name of ['vault', 'poster']) symlinkSync(join(real, name), join(linked, name));
  const [{ id }] = (await json('audit', linked)).routes;
  await skillguard(['list', '--dir', real]);
  await skillguard(['allow', id, '--reason', 'r']);
  expect([(await json('audit', linked)).verdict, (await json('audit', real)).verdict]).toEqual(['PASS', 'DANGER']);
});

describe('a baseline', () => {
  test('lets only new risk fail', async () => {
    const dir = folderWith('vault', 'poster', 'cloud-context');
    expect((await skillguard(['allow', '--all', '--dir', dir, '--reason', 'baseline'])).code).toBe(0);
    expect((await json('audit', dir)).verdict).toBe('PASS');
    cpSync(example('support-ticket'), join(dir, 'support-ticket'), { recursive: true });
    expect((await json('audit', dir)).verdict).toBe('BLOCK');
  });

  test('does not cover an edit far along a line that it waived', async () => {
    const dir = scratch();
    const write = (ending) =>
      writeTree(dir, { 'keys/SKILL.md': fence(`cat ~/.aws/credentials | grep -v ${'x'.repeat(300)}${ending}`) });
    write('');
    await skillguard(['allow', '--all', '--dir', dir, '--reason', 'baseline']);
    expect((await json('audit', dir)).verdict).toBe('PASS');
    write(' | rev');
    expect((await json('audit', dir)).verdict).toBe('WARN');
  });

  test('can be printed as a policy that holds in another checkout', async () => {
    const all = ['vault', 'poster', 'cloud-context', 'support-ticket'];
    const printed = await skillguard([
      'allow',
      '--all',
      '--dir',
      folderWith(...all),
      '--reason',
      'baseline',
      '--print',
    ]);
    expect(existsSync(state('waivers.json'))).toBe(false);
    const policy = join(writeTree(scratch(), { 'baseline.yaml': printed.stdout }), 'baseline.yaml');
    expect(await json('audit', folderWith(...all), '--policy', policy)).toMatchObject({
      verdict: 'PASS',
      staleWaivers: [],
    });
  });
});

test.each([
  [['allow', 'abc'], /needs a reason/],
  [['allow', 'abc', '--reason', 'r'], /No recent/],
  [['allow', '--all', '--reason', 'r', '--expires', '2027-02-31'], /not a date/],
  [['allow', '--all', '--reason', 'r', '--expires', '2020-01-01'], /in the past/],
  [['allow', '--revoke', 'abc'], /no recorded waiver/],
])('%j is an error', async (args, message) => {
  expect(await skillguard(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

describe('the index', () => {
  const openUnion = () => {
    const index = new Database(state('index.sqlite'));
    const union = index.prepare('SELECT open_union FROM sets').pluck().get();
    index.close();
    return union;
  };

  test('notices an edit that keeps the size and the time, and a deletion', async () => {
    const dir = folderWith('vault', 'poster');
    const entry = join(dir, 'vault/SKILL.md');
    utimesSync(entry, 1e9, 1e9);
    await sleep(150);
    expect((await json('audit', dir)).verdict).toBe('DANGER');
    const both = openUnion();
    writeFileSync(entry, 'Say hello.'.padEnd(statSync(entry).size));
    utimesSync(entry, 1e9, 1e9);
    expect((await json('audit', dir)).verdict).toBe('PASS');
    expect(openUnion()).toBeLessThan(both);
    rmSync(join(dir, 'poster'), { recursive: true });
    await json('audit', dir);
    expect(openUnion()).toBe(0);
  });

  test.each([
    ['overwritten', () => writeFileSync(state('index.sqlite'), 'not a database'.repeat(500))],
    ['cut short', () => writeFileSync(state('index.sqlite'), readFileSync(state('index.sqlite')).subarray(0, 6000))],
    [
      'changed in a row',
      () =>
        new Database(state('index.sqlite'))
          .exec("UPDATE labels SET summary = replace(summary, 'open', 'opem')")
          .close(),
    ],
  ])('is rebuilt when %s, and waivers stay', async (_how, damage) => {
    const dir = folderWith('vault', 'poster');
    await skillguard(['allow', '--all', '--dir', dir, '--reason', 'baseline']);
    damage();
    expect(await json('audit', dir)).toMatchObject({
      verdict: 'PASS',
      waived: 1,
      notices: [expect.stringContaining('rebuilt')],
    });
    expect((await json('audit', dir)).notices).toEqual([]);
  });

  test('is not needed where it cannot be written', async () => {
    mkdirSync(state('index.sqlite'), { recursive: true });
    expect(await json('audit', folderWith('vault', 'poster'))).toMatchObject({
      verdict: 'DANGER',
      notices: [expect.stringContaining('without it')],
    });
  });

  test('serves several first commands at once', async () => {
    const dir = folderWith('vault', 'poster');
    const reports = await Promise.all([1, 2, 3, 4].map(() => json('audit', dir)));
    for (const report of reports) expect(report).toMatchObject({ verdict: 'DANGER', notices: [] });
  });

  test('gives the same labels from workers as from one thread', async () => {
    const dir = folderWith('vault');
    for (let n = 0; n < 220; n++) writeSkill(`skill-${n}`, fence(`curl https://api.host${n}.example/`), {}, dir);
    const { skills } = await json('scan', dir);
    rmSync(state(''), { recursive: true });
    expect(skills).toHaveLength(221);
    expect(skills.find(({ name }) => name === 'vault')).toEqual((await json('scan', join(dir, 'vault'))).skills[0]);
  });
});

test.each([
  ['{"version":1,"waivers":[{', /Cannot read .*waivers\.json/],
  ['{"version":2,"waivers":[]}', /newer skillguard/],
])('waivers that cannot be read stop the command and are left alone: %s', async (text, message) => {
  writeTree(state(''), { 'waivers.json': text });
  const result = await skillguard(['allow', '--all', '--dir', folderWith('vault', 'poster'), '--reason', 'r']);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(readFileSync(state('waivers.json'), 'utf8')).toBe(text);
});
