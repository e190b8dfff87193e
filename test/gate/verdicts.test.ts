import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CAPABILITIES } from '../../src/core/vocabulary.ts';
import { recordWaivers, revoke } from '../../src/policy/ledger.ts';
import { labelled, madeUpSet } from '../support/labels.ts';

const vault = labelled('vault', { cred_access: 'open' });
const poster = labelled('poster', { net_out: 'open' });
const reader = labelled('reader', { file_read: 'open' });
const client = (name) => labelled(name, { cred_access: 'fixed', net_out: 'fixed', env_read: 'fixed' });
const gating = ({ routes }) =>
  routes
    .filter(({ level, waived }) => level !== 'INFO' && !waived)
    .map((route) => `${route.level} ${route.grade} ${route.pattern} ${route.skills}`);

describe('the verdict table', () => {
  test.each([
    ['open, critical', [vault], poster, ['DANGER open credential-theft vault,poster']],
    ['open, high', [labelled('env', { env_read: 'open' })], poster, ['WARN open environment-leak env,poster']],
    ['open, medium', [reader], poster, ['WARN open data-exfiltration reader,poster']],
    ['open, medium, in one skill', [], labelled('mail', { file_read: 'open', net_out: 'open' }), []],
    [
      'structural with open secrets',
      [vault],
      labelled('news', { net_out: 'fixed' }),
      ['WARN structural credential-theft vault,news'],
    ],
    ['structural and no longer new', [client('weather')], vault, []],
    ['structural, fixed', [client('weather')], client('stocks'), []],
  ])('%s', async (_row, installed, candidate, expected) => {
    const set = await madeUpSet();
    set.put(...installed);
    expect(gating(set.check(candidate).report)).toEqual(expected);
  });

  test('a route takes three skills where no two suffice', async () => {
    const set = await madeUpSet();
    set.put(vault, reader);
    expect(gating(set.check(poster).report)).toContain('DANGER open lethal-trifecta vault,reader,poster');
  });

  test('a batch is checked against itself', async () => {
    const { report } = (await madeUpSet()).check(vault, poster);
    expect(report.verdict).toBe('DANGER');
    expect(report.skills.map(({ verdict }) => verdict)).toEqual(['PASS', 'PASS']);
    expect(report.newPatterns).toEqual({ structural: ['credential-theft'], open: ['credential-theft'] });
  });

  test('strict blocks a new critical pattern at any reach, but not on prose alone', async () => {
    const set = await madeUpSet({ profile: 'strict' });
    expect(set.check(client('weather')).report.verdict).toBe('BLOCK');
    expect(set.check(labelled('notes', { file_read: 'fixed', net_out: 'fixed' })).report.verdict).toBe('WARN');
    set.put(vault);
    expect(gating(set.check(poster).report)).toEqual(['BLOCK open credential-theft vault,poster']);
    expect(set.check(labelled('talker', { net_out: 'open' }, { prose: true })).report.verdict).toBe('DANGER');
  });

  test('the fix is the fewest skills', async () => {
    const set = await madeUpSet();
    set.put(vault, poster, labelled('mailer', { net_out: 'open' }));
    const fix = ({ report }) => report.sets[0].patterns[0].fix.map(({ name }) => name);
    expect(fix(set.audit())).toEqual(['vault']);
    expect(fix(set.check(labelled('keychain', { cred_access: 'open' })))).toEqual(['poster', 'mailer']);
    expect(fix(set.check(labelled('both', { cred_access: 'open', net_out: 'open' })))).toEqual([]);
  });

  test('a report lists a few routes and counts them all', async () => {
    const set = await madeUpSet();
    for (let n = 0; n < 40; n++)
      set.put(labelled(`v${n}`, { cred_access: 'open' }), labelled(`p${n}`, { net_out: 'open' }));
    const check = set.audit();
    expect(check.report.routes).toHaveLength(5);
    expect(check.report.sets[0].patterns[0].routeCount).toBe(1600);
    expect(new Set([...check.allRoutes()].map(({ id }) => id)).size).toBe(1600);
  });
});

describe('an accepted pattern', () => {
  async function accepted(terms) {
    const set = await madeUpSet();
    set.install(vault);
    return { set, id: set.install(poster, terms).routes[0].id };
  }

  test('is asked about once, but again for a new way to secrets', async () => {
    const { set } = await accepted();
    expect(set.install(labelled('mailer', { net_out: 'open' })).verdict).toBe('PASS');
    expect(set.install(labelled('keychain', { cred_access: 'open' })).verdict).toBe('WARN');
    expect(set.audit().report).toMatchObject({ verdict: 'PASS', waived: 1, staleWaivers: [] });
  });

  test('outlives a first supplier through a skill that joined, and lapses without one', async () => {
    const { set } = await accepted();
    set.install(labelled('mailer', { net_out: 'open' }));
    set.remove('poster');
    expect(set.audit().report.verdict).toBe('PASS');
    set.remove('mailer');
    expect(set.audit().report.staleWaivers).toMatchObject([{ cause: 'unused' }]);
    expect(set.check(labelled('chat', { net_out: 'open' })).report.verdict).toBe('DANGER');
  });

  test('does not reach another set', async () => {
    await accepted();
    const other = await madeUpSet({ folder: '/other' });
    other.put(vault);
    expect(other.check(poster).report.verdict).toBe('DANGER');
  });

  test('holds when lines move, and asks when what reaches secrets changes', async () => {
    const { set } = await accepted();
    expect(set.check(labelled('vault', { cred_access: 'open' }, { line: 90 })).report.verdict).toBe('PASS');
    expect(set.check(labelled('vault', { cred_access: 'open' }, { excerpt: 'cat ~/.ssh/*' })).report.verdict).toBe(
      'WARN',
    );
  });

  test('does not cover a skill that was put there behind our back', async () => {
    const { set } = await accepted();
    set.put(labelled('keychain', { cred_access: 'open' }));
    const { report } = set.audit();
    expect(gating(report)).toEqual(['WARN open credential-theft keychain,poster']);
    expect(report.sets[0].patterns[0].fix).toHaveLength(1);
  });

  test('gates again once it has expired or is revoked', async () => {
    const { set, id } = await accepted({ reason: 'old', expires: '2020-01-01' });
    expect(set.audit().report).toMatchObject({ verdict: 'DANGER', staleWaivers: [{ id, cause: 'expired' }] });
    recordWaivers(set.audit().admission.grants, [], { reason: 'new' });
    expect(set.audit().report).toMatchObject({ verdict: 'PASS', staleWaivers: [] });
    revoke([id]);
    expect(set.audit().report.verdict).toBe('DANGER');
  });
});

test('a waiver for a finding follows its text, and one for unread content the digest', async () => {
  const finding = { rule: 'bad', level: 'DANGER', message: 'm', file: 'a.sh', line: 3, excerpt: 'rm -rf ~' };
  const withFinding = (change, options) =>
    labelled('tool', { proc_spawn: 'fixed' }, { findings: [{ ...finding, ...change }], ...options });
  const set = await madeUpSet();
  expect(set.install(withFinding()).verdict).toBe('DANGER');
  expect(set.check(withFinding({ line: 30 })).report).toMatchObject({ verdict: 'PASS', waived: 1 });
  expect(set.check(withFinding({ excerpt: 'rm -rf /' })).report.verdict).toBe('DANGER');
  set.install(withFinding({ unread: true }));
  expect(set.audit().report.verdict).toBe('PASS');
  expect(set.check(withFinding({ unread: true }, { line: 9 })).report.verdict).toBe('DANGER');
});

test.each(['default', 'strict'])('any set built through the gate audits PASS in the %s profile', async (profile) => {
  const reaches = fc.dictionary(fc.constantFrom(...CAPABILITIES), fc.constantFrom('fixed', 'open'), { maxKeys: 4 });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(reaches, { maxLength: 6 }), async (skills) => {
      process.env.SKILLGUARD_HOME = `${process.env.HOME}/${run++}`;
      const set = await madeUpSet({ profile });
      for (const [at, skill] of skills.entries()) {
        set.install(labelled(`skill${at}`, skill));
        expect(gating(set.audit().report)).toEqual([]);
      }
    }),
    { seed: 7, numRuns: 60 },
  );
  delete process.env.SKILLGUARD_HOME;
});

test('a waiver for a finding holds up to the level that was accepted', async () => {
  const at = (level) =>
    labelled('tool', {}, { findings: [{ rule: 'bad', level, file: 'SKILL.md', line: 1, excerpt: 'x', message: 'm' }] });
  const set = await madeUpSet();
  set.install(at('DANGER'));
  const verdicts = ['WARN', 'DANGER', 'BLOCK'].map((level) => set.check(at(level)).report.verdict);
  expect(verdicts).toEqual(['PASS', 'PASS', 'BLOCK']);
});
