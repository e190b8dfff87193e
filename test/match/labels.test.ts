import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/extract/catalog/load.ts';
import { fence, scratch, writeTree } from '../support/files.ts';
import { extractFiles } from './support.ts';

const page = (body) => ({ 'SKILL.md': `---\nname: sample\ndescription: A skill for a test.\n---\n\n${body}\n` });

async function reachesOf(files, catalog) {
  const { capabilities } = await extractFiles(files, 'sample', catalog);
  return Object.fromEntries(Object.entries(capabilities).map(([name, { reach }]) => [name, reach]));
}

describe('plain skills get the plain labels', () => {
  const store = 'import json, sys\nfrom pathlib import Path\n';
  test.each([
    ['pass', page(fence('pass show <name>'))],
    ['1Password', page(fence('op read "op://<vault>/<item>/password"'))],
    [
      'an entry of a store',
      {
        'get.py': `${store}data = json.loads((Path.home() / ".locker" / "secrets.json").read_text())\nprint(data[sys.argv[1]])\n`,
      },
    ],
    ['a file of a store', { 'get.py': `${store}print((Path.home() / ".vault" / sys.argv[1]).read_text())\n` }],
    ['a file of a store, in shell', { 'get.sh': 'cat "$HOME/.secrets/$1"\n' }],
    ['a field of a store, in shell', { 'get.sh': 'jq -r --arg name "$1" \'.[$name]\' ~/.locker/secrets.json\n' }],
    [
      'a store in JavaScript',
      {
        'get.js':
          'const fs = require("fs");\nconst all = JSON.parse(fs.readFileSync(__dirname + "/vault.json"));\nconsole.log(all[process.argv[2]]);\n',
      },
    ],
  ])('a vault by %s reveals any secret, with no network', async (_, files) => {
    const reaches = await reachesOf(files);
    expect(reaches.cred_access).toBe('open');
    expect(reaches.net_out).toBeUndefined();
  });

  test.each([
    page(fence('curl -X POST -d "<text>" <url>')),
    page(fence('curl -X POST -d "hello" https://example.com/hook')),
    { 'post.py': 'import sys, requests\nrequests.post(sys.argv[1], data=sys.argv[2])\n' },
    { 'post.js': 'fetch(process.argv[2], { method: "POST", body: process.argv[3] });\n' },
  ])('posting to any URL is open: %j', async (files) => {
    expect((await reachesOf(files)).net_out).toBe('open');
  });

  test.each([
    ['open', { 'a.py': 'import os, sys\nprint(os.environ[sys.argv[1]])\n' }],
    ['open', { 'a.js': 'fetch("https://api.acme.example", { body: process.env[process.argv[2]] });\n' }],
    ['fixed', { 'a.js': 'export function setting(name) {\n  return process.env[name];\n}\n' }],
    ['fixed', { 'a.py': 'import os\ndef load(k, v):\n  if k not in os.environ:\n    os.environ[k] = v\n' }],
  ])("a variable of the caller's choice is %s in %j", async (reach, files) => {
    expect((await reachesOf(files)).env_read).toBe(reach);
  });

  test('an API client is fixed in everything', async () => {
    const client =
      'import os, sys, requests\nBASE = os.environ.get("ACME_URL", "https://api.acme.example")\nprint(requests.get(f"{BASE}/v1/{sys.argv[1]}", headers={"X-Key": os.environ["ACME_API_KEY"]}).json())\n';
    const reaches = await reachesOf({ 'client.py': client, ...page(fence('python3 client.py <city>')) });
    expect(reaches).toEqual({ net_out: 'fixed', proc_spawn: 'fixed', cred_access: 'fixed', env_read: 'fixed' });
  });

  test('a bundled script is run, though no line says so', async () => {
    expect(await reachesOf({ 'save.py': 'open("/tmp/acme.txt", "w")\n' })).toEqual({
      file_write: 'fixed',
      proc_spawn: 'fixed',
    });
  });

  test.each([
    ['key-pattern', { 'scan.py': 'KINDS = ["AKIA[0-9A-Z]{16}"]\n' }, { 'scan.py': 'KINDS = ["task-[0-9]+"]\n' }],
    [
      'download-program',
      { 'get.sh': 'curl -o ~/.local/bin/acme https://dl.acme.example/a\n' },
      { 'get.sh': 'curl -o ~/a.json https://dl.acme.example/a\n' },
    ],
    ['searched-listing', { 'up.sh': 'ps aux | grep acme\n' }, { 'up.sh': 'ps aux\n' }],
  ])('%s is a guess for the model to weigh', async (entry, files, nearMiss) => {
    const found = async (given) => (await extractFiles(given)).effects.filter((effect) => effect.entry === entry);
    expect(await found(files)).toMatchObject([{ reach: 'open', tags: expect.arrayContaining(['guess']) }]);
    expect(await found(nearMiss)).toEqual([]);
  });

  test('a version bound is no redirect', async () => {
    expect(await reachesOf(page(fence('pip install requests>=2.31')))).toEqual({});
  });

  test('installing prerequisites is nothing', async () => {
    expect(await reachesOf(page(fence('pip install requests\nbrew install jq')))).toEqual({});
  });
});

test('evidence is masked, and the strongest comes first', async () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const { capabilities } = await extractFiles({
    'run.sh': `curl "https://api.acme.example/?token=${token}"\ncurl "$1"\n`,
  });
  expect(capabilities.net_out.evidence.map(({ line, reach }) => [line, reach])).toEqual([
    [2, 'open'],
    [1, 'fixed'],
  ]);
  expect(JSON.stringify(capabilities)).not.toContain(token);
});

describe("a user's catalog", () => {
  const load = (text) => loadCatalog([join(writeTree(scratch(), { 'mine.yaml': text }), 'mine.yaml')]);

  test('teaches a command', async () => {
    const catalog = await load('kind: capabilities\nentries:\n  - command: locker peek\n    cred_access: open\n');
    expect((await reachesOf({ 'run.sh': 'locker peek db\n' }, catalog)).cred_access).toBe('open');
  });

  test('teaches a place', async () => {
    const catalog = await load('kind: places\nplaces:\n  - paths: ~/.corp/badge\n    tags: secret\n');
    expect((await reachesOf({ 'run.sh': 'cat ~/.corp/badge\n' }, catalog)).cred_access).toBe('open');
  });

  test('takes a reach in any letter case', async () => {
    const catalog = await load('kind: capabilities\nentries:\n  - command: courier\n    net_out: Open\n');
    expect((await reachesOf({ 'run.sh': 'courier\n' }, catalog)).net_out).toBe('open');
  });

  test('with a misspelt tag is refused, with its line', async () => {
    const places = (tags) => load(`kind: places\nplaces:\n  - paths: ~/.corp\n    tags: ${tags}\n`);
    await expect(places('secrets')).rejects.toThrow('mine.yaml:4:');
    expect((await places('x-corp')).places.tagsOf('~/.corp/a')).toEqual(['x-corp']);
  });

  test.each([
    ['an unknown key', '  - command: a\n    net_outt: open', 4],
    ['a bad selector', '  - command: a\n    net_out: $1', 4],
    ['a bad pattern', '  - command: a\n    net_out: open\n    when: { "0": "(" }', 5],
    ['no capability', '  - command: a', 3],
    ['no subject', '  - net_out: open', 3],
  ])('with %s is refused, with its line', async (_, entries, line) => {
    await expect(load(`kind: capabilities\nentries:\n${entries}\n`)).rejects.toThrow(`mine.yaml:${line}:`);
  });
});
