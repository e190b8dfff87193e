import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { sha256 } from '../../src/core/hash.ts';
import { entry, json, pathsOf, repository, serve, stage, stageOne, tar, zip } from './support.ts';

const NOTES = entry('notes');
const answer =
  (status, headers = {}, body = '') =>
  (_, response) =>
    response.writeHead(status, headers).end(body);

afterEach(() => vi.unstubAllEnvs());

describe('a URL', () => {
  test('of an archive, of a SKILL.md, or of either without an ending', async () => {
    const archive = zip({ 'SKILL.md': NOTES });
    const { url } = await serve({ '/a.zip': archive, '/x/SKILL.md': NOTES, '/latest': archive, '/text': NOTES });
    for (const path of ['/a.zip', '/x/SKILL.md', '/latest', '/text']) {
      expect(await stageOne(url + path)).toMatchObject({ name: 'notes', origin: url + path });
    }
  });

  test('that gives a web page or an error says so', async () => {
    const { url } = await serve({ '/SKILL.md': '<!DOCTYPE html><title>Sign in</title>', '/down.zip': answer(500) });
    await expect(stage(`${url}/SKILL.md`)).rejects.toThrow('is not a SKILL.md');
    await expect(stage(`${url}/gone.zip?token=s3cret`)).rejects.toThrow(`${url}/gone.zip answered HTTP 404`);
    await expect(stage(`${url}/down.zip`)).rejects.toThrow('HTTP 500');
  });

  test('keeps its password from the host that it redirects to', async () => {
    const other = await serve({ '/SKILL.md': NOTES });
    const first = await serve({ '/SKILL.md': answer(302, { location: `${other.url}/SKILL.md` }) });
    const staged = await stageOne(`${first.url.replace('//', '//ann:s3cret@')}/SKILL.md?sig=s3cret`);
    expect(first.requests[0].headers.authorization).toBe(`Basic ${btoa('ann:s3cret')}`);
    expect(other.requests[0].headers.authorization).toBeUndefined();
    expect(staged.source.location).toBe(`${first.url}/SKILL.md`);
  });

  test('says when a part of it is not kept', async () => {
    const { url } = await serve({ '/SKILL.md': NOTES });
    expect((await stage(`${url}/SKILL.md?ref=main`)).notices).toEqual([]);
    expect((await stage(`${url}/SKILL.md?sig=s3cret`)).notices).toEqual([
      expect.stringContaining(`kept as ${url}/SKILL.md.`),
    ]);
  });

  test('may not redirect for ever, or to a file', async () => {
    const { url } = await serve({
      '/loop.md': answer(302, { location: '/loop.md' }),
      '/file.md': answer(302, { location: 'file:///nowhere.md' }),
    });
    await expect(stage(`${url}/loop.md`)).rejects.toThrow('redirects too many times');
    await expect(stage(`${url}/file.md`)).rejects.toThrow('not HTTPS');
  });

  test('is tried again after Retry-After, unless that is long', async () => {
    const times = [];
    const { url } = await serve({
      '/SKILL.md': (_, response) =>
        times.push(Date.now()) === 1 ? response.writeHead(429, { 'retry-after': '1' }).end() : response.end(NOTES),
      '/later.md': answer(503, { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() }),
    });
    await stageOne(`${url}/SKILL.md`);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
    await expect(stage(`${url}/later.md`)).rejects.toMatchObject({ hint: expect.stringMatching(/in 3\d{3} s/) });
  });

  test('is cut off at the limit, whether it says its size or hides it', async () => {
    const zeros = Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(1 << 20))));
    const { url } = await serve({
      '/said.zip': (_, response) => response.writeHead(200, { 'content-length': 2 ** 31 }).write('PK'),
      '/hidden.zip': answer(200, { 'content-encoding': 'gzip' }, zeros),
    });
    await expect(stage(`${url}/said.zip`)).rejects.toThrow('larger than 128 MB');
    await expect(stage(`${url}/hidden.zip`)).rejects.toThrow('larger than 128 MB');
  });

  test('goes through the proxy of the environment, but for NO_PROXY', async () => {
    const site = await serve({ '/SKILL.md': NOTES });
    const proxy = await serve({});
    const tunnels = [];
    proxy.server.on('connect', (request, socket) => {
      tunnels.push(request.url);
      const upstream = connect(site.server.address().port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
      socket
        .on('error', () => {})
        .pipe(upstream.on('error', () => {}))
        .pipe(socket);
    });
    vi.stubEnv('HTTP_PROXY', proxy.url);
    await stageOne(`${site.url}/SKILL.md`);
    vi.stubEnv('NO_PROXY', '127.0.0.1');
    await stageOne(`${site.url}/SKILL.md`);
    expect(tunnels).toEqual([new URL(site.url).host]);
  });
});

describe('a well-known index', () => {
  const $schema = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';
  const listed = (name, type, url, bytes) => ({ name, description: 'x', type, url, digest: `sha256:${sha256(bytes)}` });
  const archive = gzipSync(
    tar([
      { path: 'SKILL.md', text: entry('pdf') },
      { path: 'a.txt', text: 'a' },
    ]),
  );

  test('gives files and archives, and fetches only those that are chosen', async () => {
    const skills = [
      listed('notes', 'skill-md', 'n/SKILL.md', NOTES),
      listed('pdf', 'archive', '/pdf.tgz', archive),
      {},
    ];
    const { url, requests } = await serve({
      '/.well-known/agent-skills/index.json': json({ $schema, skills }),
      '/.well-known/agent-skills/n/SKILL.md': NOTES,
      '/pdf.tgz': archive,
    });
    const staged = await stage(url, { skills: ['pdf'] });
    expect([staged.skills[0].origin, pathsOf(staged.skills[0])]).toEqual([`${url}/pdf`, ['SKILL.md', 'a.txt']]);
    expect(staged.notices).toEqual([expect.stringContaining('Entry 3')]);
    expect(requests).toHaveLength(2);
    expect((await stage(url)).skills.map(({ name }) => name)).toEqual(['notes', 'pdf']);
  });

  test('refuses other bytes than its digest, and a format that is unknown', async () => {
    const { url } = await serve({
      '/a/.well-known/agent-skills/index.json': json({
        $schema,
        skills: [listed('notes', 'skill-md', '/n.md', 'other')],
      }),
      '/b/.well-known/agent-skills/index.json': json({ $schema: 'urn:next', skills: [] }),
      '/n.md': NOTES,
    });
    await expect(stage(`${url}/a`)).rejects.toThrow('does not have the digest');
    await expect(stage(`${url}/b`)).rejects.toThrow('format that skillguard does not know');
  });

  test('in the older form lists files, which may not climb', async () => {
    const skills = [
      { name: 'notes', files: ['SKILL.md', 'a b/c#.txt'] },
      { name: 'bad', files: ['SKILL.md', '../x'] },
    ];
    const { url } = await serve({
      '/.well-known/agent-skills/index.json': '<html>Our front page</html>',
      '/.well-known/skills/index.json': json({ skills }),
      '/.well-known/skills/notes/SKILL.md': NOTES,
      '/.well-known/skills/notes/a%20b/c%23.txt': 'c',
    });
    expect(pathsOf(await stageOne(url, { skills: ['notes'] }))).toEqual(['SKILL.md', 'a b/c#.txt']);
    await expect(stage(url, { skills: ['bad'] })).rejects.toThrow('unsafe path ../x');
    await expect(stage(`${url}/docs`)).rejects.toThrow('has no index of skills');
  });
});

describe('ClawHub', () => {
  const metadata = { skill: { slug: 'jot' }, latestVersion: { version: '2.0.0' }, owner: { handle: 'ann' } };
  async function registry(routes) {
    const server = await serve({ '/api/v1/skills/jot': json(metadata), ...routes });
    vi.stubEnv('CLAWHUB_REGISTRY', server.url);
    return server;
  }

  test('gives the newest version or the one asked for, under its slug and owner', async () => {
    const { url, requests } = await registry({ '/api/v1/download': zip({ 'SKILL.md': NOTES, '_meta.json': '{}' }) });
    expect(await stageOne('clawhub:jot')).toMatchObject({ name: 'jot', origin: `${url}/@ann/jot`, revision: '2.0.0' });
    expect((await stageOne('@ann/jot@1.0.0')).revision).toBe('1.0.0');
    expect(requests.map((request) => request.url)).toEqual([
      '/api/v1/skills/jot',
      '/api/v1/download?slug=jot&ownerHandle=ann&version=2.0.0',
      '/api/v1/skills/jot?ownerHandle=ann',
      '/api/v1/download?slug=jot&ownerHandle=ann&version=1.0.0',
    ]);
  });

  test('hands off to GitHub, whose bytes must have its hash', async () => {
    const repo = repository({ 'jot/SKILL.md': NOTES });
    repo.hostAt('https://github.com/o/r.git');
    const handOff = { sourceRef: 'public-github', repo: 'o/r', commit: repo.first, path: 'jot' };
    handOff.contentHash = sha256(`SKILL.md\0${NOTES.length}\0${sha256(NOTES)}`);
    await registry({
      '/api/v1/skills/jot': json({ ...metadata, latestVersion: null }),
      '/api/v1/download': json(handOff),
    });
    expect(pathsOf(await stageOne('clawhub:jot'))).toEqual(['SKILL.md']);
    handOff.commit = repo.commit({ 'jot/extra.sh': 'true' });
    await expect(stage('clawhub:jot')).rejects.toThrow('does not have the hash');
  });

  test.each([
    [400, 'cannot be fetched'],
    [403, 'blocked or hidden'],
    [404, 'is not in the registry'],
    [409, 'ambiguous or incomplete'],
    [410, 'was removed'],
    [423, "awaits the registry's own scan"],
    [429, 'the registry is busy'],
  ])('HTTP %i is explained', async (status, words) => {
    await registry({ '/api/v1/download': answer(status, { 'retry-after': '0' }, 'Reason') });
    await expect(stage('clawhub:jot')).rejects.toThrow(new RegExp(`${words}.*Reason`));
  });

  test('a slug of several owners lists them, and moderation is heeded', async () => {
    const matches = ['ann', 'bob'].map((ownerHandle) => ({ ownerHandle, slug: 'two' }));
    await registry({
      '/api/v1/skills/two': json({ code: 'AMBIGUOUS_SKILL_SLUG', matches }, 409),
      '/api/v1/skills/bad': json({ ...metadata, moderation: { isMalwareBlocked: true } }),
      '/api/v1/skills/odd': json({ ...metadata, moderation: { isSuspicious: true } }),
      '/api/v1/download': zip({ 'SKILL.md': NOTES }),
    });
    await expect(stage('clawhub:two')).rejects.toMatchObject({ hint: 'Choose one: @ann/two, @bob/two' });
    await expect(stage('clawhub:bad')).rejects.toThrow('as malware');
    expect((await stage('clawhub:odd')).notices).toEqual(['The registry marks odd as suspicious.']);
  });
});
