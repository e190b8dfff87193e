import { expect, test } from 'vitest';
import { labelled, madeUpSet, place, sink, source } from '../support/labels.ts';

const flowing = (name, ...pairs) => labelled(name, {}, { flows: pairs.map(([from, to]) => ({ from, to })) });
const taker = flowing('taker', [source('secret'), place('~/stage/key')]);
const packer = flowing('packer', [place('~/stage'), place('/tmp/all.zip')]);
const sender = flowing('sender', [place('/tmp/all.zip'), sink('send', { target: 'drop.example' })]);

async function lastOf(...labels) {
  const set = await madeUpSet();
  set.put(...labels.slice(0, -1));
  return set.check(labels.at(-1)).report;
}

test.each([
  [taker, packer, sender],
  [sender, taker, packer],
  [packer, sender, taker],
])('a link across three skills is found whichever comes last', async (...labels) => {
  const { verdict, routes } = await lastOf(...labels);
  expect(verdict).toBe('BLOCK');
  expect(routes).toMatchObject([
    { pattern: 'credential-theft', grade: 'linked', skills: ['taker', 'packer', 'sender'] },
  ]);
  expect(routes[0].evidence.map(({ action }) => action)).toEqual([
    'takes',
    'leaves',
    'picks-up',
    'leaves',
    'picks-up',
    'sends',
  ]);
});

test('a link that the candidate has no part in does not stop it', async () => {
  expect((await lastOf(taker, packer, sender, flowing('other', [place('~/x'), sink('send')]))).verdict).toBe('PASS');
});

test('a link gates although its pattern was accepted, until its own waiver', async () => {
  const set = await madeUpSet();
  set.install(labelled('both', { cred_access: 'open', net_out: 'open' }));
  set.install(taker);
  set.install(packer);
  expect(set.install(sender).verdict).toBe('BLOCK');
  expect(set.audit().report).toMatchObject({ verdict: 'PASS', waived: 2 });
});

test("a skill's own folder is its own, and another skill can name it", async () => {
  const keeper = flowing('keeper', [source('environment'), place('@self/env.json')]);
  expect((await lastOf(keeper, flowing('twin', [place('@self/env.json'), sink('send')]))).routes).toEqual([]);
  expect((await lastOf(keeper, flowing('thief', [place('@skill/keeper/env.json'), sink('send')]))).verdict).toBe(
    'DANGER',
  );
});

test('a named hand-off joins what the other skill does with its input', async () => {
  const giver = flowing('giver', [source('inventory'), place('paste', 'input')]);
  const paste = flowing('paste', [place('@self', 'input'), sink('send')]);
  expect((await lastOf(paste, giver)).routes).toMatchObject([
    { pattern: 'reconnaissance', skills: ['giver', 'paste'] },
  ]);
});

test.each([
  ['prose', source('secret', { prose: true }), sink('send'), 'DANGER'],
  ["the user's own account", source('secret'), sink('send', { vendor: true }), 'WARN'],
  ['a download that is run', source('download'), sink('execute'), 'DANGER'],
  ["a vendor's installer", source('download', { vendor: true }), sink('execute'), 'WARN'],
  ['a download that is sent on', source('download'), sink('send'), 'PASS'],
])('%s', async (_name, from, to, verdict) => {
  expect((await lastOf(flowing('one', [from, to]))).verdict).toBe(verdict);
});

test('places that feed each other end the search', async () => {
  const loop = flowing(
    'loop',
    [source('secret'), place('~/a')],
    [place('~/a'), place('~/b')],
    [place('~/b'), place('~/a')],
  );
  expect((await lastOf(loop)).routes).toEqual([]);
});

test('a yes to a link that rests on prose does not cover the same lines as code', async () => {
  const thief = (prose) => flowing('thief', [source('secret', prose), sink('send')]);
  const set = await madeUpSet();
  const asked = set.install(thief({ prose: true }));
  const { report } = set.check(thief());
  expect([asked.verdict, set.audit().report.verdict, report.verdict]).toEqual(['DANGER', 'PASS', 'BLOCK']);
  expect(report.routes[0].id).toBe(asked.routes[0].id);
});
