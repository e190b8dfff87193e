import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/core/paths.ts';
import { loadLaw } from '../../src/gate/law.ts';
import { policyJsonSchema } from '../../src/policy/schema.ts';
import { scratch, writeTree } from '../support/files.ts';
import { labelled, madeUpSet, sink, source } from '../support/labels.ts';

const vault = labelled('vault', { cred_access: 'open' });
const poster = labelled('poster', { net_out: 'open' });
const LOOSENING = [
  'levels: { credential-theft: INFO }',
  'waivers: [{ pattern: credential-theft, skills: [vault, poster], reason: reviewed }]',
];

async function verdictUnder({ machine, user, project, given, ...options }, ...labels) {
  const files = { 'machine.yaml': machine, 'skillguard.yaml': project, 'given.yaml': given };
  const cwd = writeTree(scratch(), Object.fromEntries(Object.entries(files).filter(([, text]) => text !== undefined)));
  writeTree(process.env.HOME, { '.skillguard/policy.yaml': user ?? '' });
  const set = await madeUpSet({
    cwd,
    machine: join(cwd, 'machine.yaml'),
    policyFile: given && 'given.yaml',
    ...options,
  });
  return set.check(...(labels.length ? labels : [vault, poster])).report.verdict;
}

describe.each(LOOSENING)('%s', (text) => {
  test("lowers the verdict in the user's policy and through --policy", async () => {
    expect(await verdictUnder({ user: text })).toBe('PASS');
    expect(await verdictUnder({ given: text })).toBe('PASS');
    expect(await verdictUnder({ project: text, policyFile: 'skillguard.yaml' })).toBe('PASS');
  });

  test("lowers nothing in a project's policy, or where the machine forbids waivers", async () => {
    expect(await verdictUnder({ project: text })).toBe('DANGER');
    expect(await verdictUnder({ user: text, given: text, machine: 'allowWaivers: false' })).toBe('DANGER');
  });
});

test('a project may tighten, and cannot undo the strict profile', async () => {
  expect(await verdictUnder({ project: 'levels: { credential-theft: block }' })).toBe('BLOCK');
  expect(await verdictUnder({ project: 'profile: strict', profile: 'default' })).toBe('BLOCK');
  expect(await verdictUnder({ project: 'profile: default', user: 'profile: strict' })).toBe('BLOCK');
});

test("the machine's levels and profile are a floor", async () => {
  expect(await verdictUnder({ machine: 'levels: { credential-theft: WARN }', user: LOOSENING[0] })).toBe('WARN');
  expect(await verdictUnder({ machine: 'profile: strict', user: LOOSENING[0], profile: 'default' })).toBe('BLOCK');
});

test('an expired waiver, or one for other skills, covers nothing', async () => {
  const waiver = (more) => `waivers: [{ pattern: credential-theft, reason: r, ${more} }]`;
  expect(await verdictUnder({ user: waiver('skills: [vault, poster], expires: 2020-01-01') })).toBe('DANGER');
  expect(await verdictUnder({ user: waiver('skills: [vault, mailer]') })).toBe('DANGER');
});

test.each([
  ['get.corp.example', 'PASS'],
  ['https://get.corp.example/install.sh', 'PASS'],
  ['evilcorp.example', 'DANGER'],
  ['get.corp.example.evil.invalid', 'DANGER'],
  ['get.corp.example@evil.invalid', 'DANGER'],
  ['evil.invalid/get.corp.example', 'DANGER'],
])('with *.corp.example trusted, a download from %s is %s', async (target, verdict) => {
  const dropper = labelled('setup', {}, { flows: [{ from: source('download', { target }), to: sink('execute') }] });
  expect(await verdictUnder({ user: 'trustedHosts: ["*.corp.example"]' }, dropper)).toBe(verdict);
});

test("a rule's level does not raise a mere mention", async () => {
  const found = (level) =>
    labelled('tool', {}, { findings: [{ rule: 'bad', level, message: 'm', file: 'f', line: 1, excerpt: 'x' }] });
  expect(await verdictUnder({ user: 'levels: { bad: WARN }' }, found('DANGER'))).toBe('WARN');
  expect(await verdictUnder({ user: 'levels: { bad: WARN }' }, found('INFO'))).toBe('PASS');
});

test("a pattern of the user's own gates", async () => {
  const pattern =
    'kind: patterns\npatterns:\n  - { id: snoop, capabilities: [sys_info, file_read], severity: high, summary: Snoops. }';
  const folder = writeTree(scratch(), { 'mine.yaml': pattern });
  const snoop = labelled('snoop', { sys_info: 'open', file_read: 'open' });
  expect(await verdictUnder({ user: `catalogs: [${folder}]` }, snoop)).toBe('WARN');
});

test.each([
  ['profile: strict\nprofle: default', /policy\.yaml:2: profle/],
  ['levels:\n  dropper: WARN\n  droper: WARN', /policy\.yaml:3: .*no such rule or pattern/],
  ['levels:\n  dropper: LOUD', /policy\.yaml:2: .*INFO, WARN/],
  ['waivers:\n  - id: abc\n    reason: r\n    expires: 01/02/2027', /policy\.yaml:4: .*YYYY-MM-DD/],
  ['waivers:\n  - pattern: dropper\n    reason: r', /policy\.yaml:2: .*`pattern` and `skills`/],
  ['trustedHosts:\n  - https://a.example/', /policy\.yaml:2: .*host name/],
  ['version: 2', /policy\.yaml:1: .*version 1/],
  ['profile: strict\n\tlevels: x', /policy\.yaml:\d: /],
  ['catalogs: [policy.yaml]', /policy\.yaml:1: kind/],
])('a wrong policy names its line: %j', async (text, message) => {
  writeTree(process.env.HOME, { '.skillguard/policy.yaml': text });
  await expect(loadLaw({ cwd: scratch() })).rejects.toThrow(message);
});

test.each([
  ['a BOM and CRLF', Buffer.from('\ufeff# mine\r\nprofile: strict\r\n')],
  ['lone carriage returns', 'version: 1\rprofile: strict\r'],
  ['a no-break space', 'profile:\u00a0strict\n'],
  ['capitals and a quoted version', 'version: "1"\nprofile: STRICT\n'],
  ['UTF-16', Buffer.from('\ufeffprofile: strict\r\n', 'utf16le')],
  ['keys left empty', 'profile: strict\nwaivers:\nlevels:\n'],
])('a policy saved with %s reads the same', async (_name, user) => {
  expect(await verdictUnder({ user })).toBe('BLOCK');
});

test('the published schema is current', () => {
  expect(JSON.parse(readFileSync(packagePath('schemas/policy.schema.json'), 'utf8'))).toEqual(policyJsonSchema());
});
