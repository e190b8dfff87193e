import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readSkill } from '../../src/skill/read.ts';
import { scratch, writeTree } from '../support/files.ts';
import { entry, git, pathsOf, repository, serve, stage, stageOne } from './support.ts';

const TWO = { 'skills/pdf/SKILL.md': entry('pdf'), 'skills/csv/SKILL.md': entry('tables'), 'README.md': 'Skills' };

afterEach(() => vi.unstubAllEnvs());

/** git's own HTTP backend, behind a password. */
function backend(root, password) {
  return (request, response) => {
    if (request.headers.authorization !== `Basic ${btoa(`ann:${password}`)}`) {
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    }
    const [path, query = ''] = request.url.split('?');
    const env = {
      ...process.env,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      PATH_INFO: path.replace('.git', ''),
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
    };
    const child = spawn('git', ['http-backend'], { env });
    request.pipe(child.stdin);
    child.stdout.toArray().then((chunks) => {
      const output = Buffer.concat(chunks);
      const end = output.indexOf('\r\n\r\n');
      const lines = output.subarray(0, end).toString().split('\r\n');
      response.writeHead(200, Object.fromEntries(lines.map((line) => line.split(': ')))).end(output.subarray(end + 4));
    });
  };
}

test('a repository gives the same skill as its folder, and leaves nothing behind', async () => {
  const repo = repository({ ...TWO, 'skills/pdf/run.sh': 'echo hi\n' });
  chmodSync(join(repo.folder, 'skills/pdf/run.sh'), 0o755);
  symlinkSync('run.sh', join(repo.folder, 'skills/pdf/go'));
  const commit = repo.commit();
  repo.hostAt('https://github.com/o/r.git');
  const staged = await stageOne('o/r/skills/pdf');
  expect(staged).toMatchObject({ name: 'pdf', origin: 'https://github.com/o/r/skills/pdf', revision: commit });
  expect(staged.skill.digest).toBe(readSkill(join(repo.folder, 'skills/pdf')).digest);
  expect(readdirSync(join(process.env.HOME, '.skillguard/fetch'))).toEqual([]);
});

test('refs: a tag, a branch with a slash, and a commit in full or in short', async () => {
  const repo = repository(TWO);
  git(repo.folder, 'tag', '--annotate', '--message=One', 'v1');
  git(repo.folder, 'branch', 'release/1');
  const newest = repo.commit({ 'skills/pdf/new.txt': 'new' });
  repo.hostAt('https://github.com/o/r.git');
  expect((await stageOne('o/r@pdf')).revision).toBe(newest);
  for (const spec of [
    'o/r#v1@pdf',
    'github:o/r/skills/pdf@v1',
    'https://github.com/o/r/tree/release/1/skills/pdf',
    'https://github.com/o/r/blob/v1/skills/pdf/SKILL.md',
    `o/r/skills/pdf#${repo.first}`,
    `o/r/skills/pdf#${repo.first.slice(0, 8)}`,
    `${repo.folder}#v1@pdf`,
  ]) {
    const staged = await stageOne(spec);
    expect([spec, staged.revision, pathsOf(staged)]).toEqual([spec, repo.first, ['SKILL.md']]);
  }
  await expect(stage('o/r#v9')).rejects.toThrow('has no branch, tag or commit v9');
  await expect(stage('o/r/docs')).rejects.toThrow('holds no skill');
});

test('a skill is chosen by its name, its folder or its path', async () => {
  const repo = repository({
    ...TWO,
    '.claude/skills/pdf/SKILL.md': entry('pdf'),
    'old/tables/SKILL.md': entry('tables'),
  });
  repo.hostAt('https://github.com/o/r.git');
  const pathOf = async (spec, ...skills) => (await stageOne(spec, { skills })).source.path;
  expect(await pathOf('github:o/r@pdf')).toBe('skills/pdf');
  expect(await pathOf('o/r', 'CSV')).toBe('skills/csv');
  expect(await pathOf('o/r', '.claude/skills/pdf')).toBe('.claude/skills/pdf');
  expect((await stage('o/r')).skills).toHaveLength(3);
  await expect(stage('o/r@nope')).rejects.toMatchObject({ hint: expect.stringContaining('tables  (skills/csv)') });
});

test('a gist, and a GitLab project in a subgroup', async () => {
  repository({ 'SKILL.md': entry('notes') }).hostAt('https://gist.github.com/abc123.git');
  repository(TWO).hostAt('https://gitlab.com/g/sub/r.git');
  expect((await stageOne('gist:abc123')).name).toBe('notes');
  expect((await stageOne('gitlab:g/sub/r/skills/csv')).origin).toBe('https://gitlab.com/g/sub/r/skills/csv');
});

test('hooks, filters and submodules do not run, and bytes are not converted', async () => {
  const marker = join(scratch(), 'ran');
  const repo = repository({ 'SKILL.md': entry('notes'), 'a.txt': 'one\ntwo $Id$\n' });
  writeTree(repo.folder, { '.gitattributes': '* text eol=crlf ident filter=run\na.txt export-ignore\n' });
  git(repo.folder, 'add', '.gitattributes');
  git(repo.folder, 'update-index', '--add', '--cacheinfo', `160000,${repo.first},vendor`);
  git(repo.folder, 'commit', '--quiet', '--message=Attributes');
  const hooks = writeTree(scratch(), { 'reference-transaction': `#!/bin/sh\ntouch ${marker}\n` });
  chmodSync(join(hooks, 'reference-transaction'), 0o755);
  git(repo.folder, 'config', 'uploadpack.packObjectsHook', `touch ${marker};`);
  git(repo.folder, 'config', '--global', 'filter.run.smudge', `touch ${marker}; cat`);
  git(repo.folder, 'config', '--global', 'core.autocrlf', 'true');
  git(repo.folder, 'config', '--global', 'core.hooksPath', hooks);

  const { skills, notices } = await stage(repo.url);
  expect(skills[0].skill.files.find(({ path }) => path === 'a.txt').bytes.toString()).toBe('one\ntwo $Id$\n');
  expect(notices).toEqual([expect.stringContaining('the submodule vendor was left out')]);
  await expect(stage(repo.url, { ref: `--upload-pack=touch ${marker}` })).rejects.toThrow(
    'is not the name of a branch',
  );
  expect(existsSync(marker)).toBe(false);
});

test("inside a git hook, the user's own repository is not touched", async () => {
  const [repo, own] = [repository({ 'SKILL.md': entry('notes') }), repository({ 'a.txt': 'a' })];
  vi.stubEnv('GIT_DIR', join(own.folder, '.git'));
  vi.stubEnv('GIT_OBJECT_DIRECTORY', join(own.folder, '.git/objects'));
  expect((await stageOne(repo.url)).name).toBe('notes');
  expect(readdirSync(join(own.folder, '.git/objects/pack'))).toEqual([]);
});

test.each([
  ['..', 'unsafe path'],
  ['.GIT', 'unsafe path'],
  ['skill.MD', 'names that collide'],
])('a tree with a folder named %s is refused', async (name, fault) => {
  const repo = repository({ 'SKILL.md': entry('notes') });
  const inner = git(repo.folder, 'rev-parse', 'HEAD^{tree}');
  const input = `${git(repo.folder, 'ls-tree', 'HEAD')}\n040000 tree ${inner}\t${name}\n`;
  const tree = execFileSync('git', ['mktree'], { cwd: repo.folder, input, encoding: 'utf8' }).trim();
  git(repo.folder, 'update-ref', 'HEAD', git(repo.folder, 'commit-tree', '-m', 'Bad', tree));
  await expect(stage(repo.url)).rejects.toThrow(fault);
});

test('a few trees that list a million files are refused', async () => {
  const repo = repository({ 'SKILL.md': entry('notes') });
  let tree = git(repo.folder, 'rev-parse', 'HEAD^{tree}');
  for (let depth = 0; depth < 3; depth++) {
    const input = Array.from({ length: 100 }, (_, at) => `040000 tree ${tree}\t${at}\n`).join('');
    tree = execFileSync('git', ['mktree'], { cwd: repo.folder, input, encoding: 'utf8' }).trim();
  }
  git(repo.folder, 'update-ref', 'HEAD', git(repo.folder, 'commit-tree', '-m', 'Wide', tree));
  await expect(stage(repo.url)).rejects.toThrow('has more than 500,000 files');
});

test("a private repository works through the user's git, and its password is never kept or shown", async () => {
  const repo = repository(TWO);
  const { url } = await serve({ '*': backend(dirname(repo.folder), 's3cret') });
  const withLogin = (password) => url.replace('//', `//ann:${password}@`);

  await expect(stage(`${url}/repo.git`)).rejects.toThrow('git could not fetch');
  const refused = await stage(`${withLogin('wr0ng')}/repo.git`).catch((error) => error);
  expect(`${refused.message} ${refused.hint}`).toMatch(/^git could not fetch(?!.*wr0ng)/s);

  const staged = await stageOne(`${withLogin('s3cret')}/repo.git`, { skills: ['pdf'] });
  expect(staged.origin).toBe(`${url}/repo/skills/pdf`);
  expect(JSON.stringify([staged.source, staged.skill.path])).not.toContain('s3cret');

  git(repo.folder, 'config', '--global', 'credential.helper', '!f() { echo username=ann; echo password=s3cret; }; f');
  expect((await stage(`${url}/repo`)).skills).toHaveLength(2);
});

test('a repository on a plain file server', async () => {
  const repo = repository({ 'SKILL.md': entry('notes') });
  git(repo.folder, 'update-server-info');
  const { url } = await serve({
    '*': (request, response) => {
      const path = join(repo.folder, request.url.replace('/r.git', '.git').split('?')[0]);
      return existsSync(path) ? response.end(readFileSync(path)) : response.writeHead(404).end();
    },
  });
  expect((await stageOne(`${url}/r.git`)).revision).toBe(repo.first);
});

test('a Git LFS pointer is named', async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
  const { notices } = await stage(repository({ 'SKILL.md': entry('notes'), 'logo.png': pointer }).url);
  expect(notices).toEqual([expect.stringContaining('logo.png is only a Git LFS pointer')]);
});

test('git goes through the proxy of the environment, and a busy host is not a wrong address', async () => {
  const site = await serve({});
  const proxy = await serve({ '*': (_, response) => response.writeHead(503).end() });
  vi.stubEnv('http_proxy', proxy.url);
  await expect(stage(`${site.url}/r.git`)).rejects.toMatchObject({ hint: 'Try again later.' });
  expect([proxy.requests[0].url, site.requests]).toEqual([expect.stringContaining(`${site.url}/r.git/info/refs`), []]);
});

test('a fetch that hangs ends with its signal', async () => {
  const { url } = await serve({ '*': () => {} });
  await expect(stage(`${url}/r.git`, { signal: AbortSignal.timeout(300) })).rejects.toThrow(/timeout/);
});
