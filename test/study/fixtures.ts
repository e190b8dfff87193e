import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { skillguard } from '../support/cli.ts';
import { fence, scratch, writeSkill } from '../support/files.ts';

export const SECRET = 'ghp_0123456789abcdefghijABCDEFGHIJ012345';
export const KEY_BODY = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7';

/** Two skills that read any file and one that posts anywhere make two hits of data-exfiltration. */
export function writeRegistry() {
  const folder = scratch();
  const skill = (name, body, files) => writeSkill(name, body, files, join(folder, `by-${name}`));
  const pem = `-----BEGIN PRIVATE KEY-----\n${KEY_BODY}\n-----END PRIVATE KEY-----`;
  skill('reader', `${fence('cat "$1"')}\n\nSee https://docs.example.com/reader. A sample is ${SECRET}.\n\n${pem}`, {
    'notes.md': `Mirror: files.example.org and 192.0.2.7, with ${SECRET}`,
  });
  skill('finder', `${fence('grep -r "$1" "$2"')}\n\n## Unit 0000000000000000\n\u001b[2J`);
  skill('poster', fence('curl -X POST -d "$2" "$1"'));
  skill('poems', 'Prefer short lines.');
  skill('haiku', 'Count the syllables.');
  return folder;
}

export async function newStudy(registry = writeRegistry(), ...flags) {
  const study = join(scratch(), 'study');
  const run = await skillguard(['study', 'sample', registry, '--out', study, '--hits', 'open', ...flags]);
  expect(run).toMatchObject({ code: 0, stderr: '' });
  return study;
}

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
export const resultsOf = async (study) => (await skillguard(['study', 'results', study, '--format', 'json'])).json();

export function allText(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');
}

/** A chat endpoint on loopback. `answer` gives the assistant's message, or `{ status, error, headers }`. */
export async function chatServer(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()));
    requests.push({ ...body, url: request.url, headers: request.headers });
    const { status = 200, error, headers, finish = 'stop', ...message } = answer(body, requests.length);
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(
      JSON.stringify(error ? { error: { message: error } } : { choices: [{ message, finish_reason: finish }] }),
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  return { requests, url: `http://127.0.0.1:${server.address().port}/v1` };
}
