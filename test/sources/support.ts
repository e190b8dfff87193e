import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { Header } from 'tar';
import { onTestFinished } from 'vitest';
import { stageSource } from '../../src/sources/stage.ts';
import { scratch, writeTree } from '../support/files.ts';

// Nothing here may leave the machine: no proxy, and git speaks only to folders and to plain HTTP on loopback.
for (const name of Object.keys(process.env))
  if (/^(https?|all|no)_proxy$|^GIT_|^GH_/i.test(name)) delete process.env[name];
Object.assign(process.env, { GIT_ALLOW_PROTOCOL: 'file:http', GIT_CONFIG_NOSYSTEM: '1' });

export function entry(name, body = 'Be brief.') {
  return `---\nname: ${name}\ndescription: A skill for a test.\n---\n\n${body}\n`;
}

export function git(folder, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** A real repository. `commit` adds files and returns the commit's id. */
export function repository(files) {
  const folder = writeTree(join(scratch(), 'repo'), files);
  git(folder, 'init', '--quiet', '--initial-branch=main');
  git(folder, 'config', 'uploadpack.allowFilter', 'true');
  const commit = (more = {}) => {
    writeTree(folder, more);
    git(folder, 'add', '--all');
    git(folder, 'commit', '--quiet', '--allow-empty', '--message=Change');
    return git(folder, 'rev-parse', 'HEAD');
  };
  const url = pathToFileURL(folder).href;
  /** Makes the user's git find this repository at a hosted address. */
  const hostAt = (address) => git(folder, 'config', '--global', '--add', `url.${url}.insteadOf`, address);
  return { folder, url, first: commit(), commit, hostAt };
}

/** A loopback server. A route is a body, or a function of the request and the response. */
export async function serve(routes) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const route = routes[new URL(request.url, 'http://localhost').pathname] ?? routes['*'];
    if (typeof route === 'function') route(request, response);
    else if (route === undefined) response.writeHead(404).end('Not found');
    else response.end(route);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, server };
}

export function json(value, status = 200) {
  return (_, response) => response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

export function zip(files) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]))),
  );
}

/** A tar with exactly these members, however wrong: `{ path, text, mode, type, linkpath }`. */
export function tar(members) {
  const blocks = members.flatMap(({ text = '', mode = 0o644, type = 'File', ...fields }) => {
    const bytes = Buffer.from(text);
    const header = new Header({ ...fields, mode, type, size: bytes.length, mtime: new Date(0) });
    header.encode();
    return [header.block, bytes, Buffer.alloc(-bytes.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

export function stage(spec, options = {}) {
  return stageSource(spec, { cwd: process.env.HOME, ...options });
}

export async function stageOne(spec, options) {
  const { skills } = await stage(spec, options);
  if (skills.length !== 1) throw new Error(`${skills.length} skills were staged`);
  return skills[0];
}

export function pathsOf({ skill }) {
  return skill.files.map(({ path }) => path);
}
