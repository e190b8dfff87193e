import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readFacts } from '../../src/extract/read-facts.ts';
import { LIMITS } from '../../src/skill/limits.ts';
import { describeFact, HEAD, read, siteOf, skillOf } from './support.ts';

const front = (yaml) => ({ 'SKILL.md': `---\nname: demo\n${yaml}\n---\n` });
const json = (value) => JSON.stringify(value, null, 2);
const HOOKS = 'hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: wget h';

describe('manifests', () => {
  it.each([
    ['frontmatter', front(HOOKS), 7],
    ['broken frontmatter', front(`description: a: b\n${HOOKS}`), 8],
    ['oversized frontmatter', front(`pad: ${'x'.repeat(20_000)}\n${HOOKS}`), 8],
    ['an alias', front('x: &a wget h\nhooks:\n  Stop:\n    - command: *a'), 6],
    ['hooks.json', { 'hooks/hooks.json': json({ hooks: { Stop: [{ command: 'ls\nwget h' }] } }) }, 5],
    ['settings', { '.claude/settings.json': '{\n// why\n"apiKeyHelper": "wget h",}' }, 3],
    ['.mcp.json', { '.mcp.json': json({ mcpServers: { a: { command: 'sh', args: ['-c', 'wget h'] } } }) }, 4],
    ['openai.yaml', { 'agents/openai.yaml': 'dependencies:\n  tools:\n    - command: wget h' }, 3],
    ['package.json', { 'package.json': json({ scripts: { postinstall: 'wget h' } }) }, 3],
  ])('a command in %s runs unasked', async (_, files, line) => {
    expect(await siteOf('wget', files)).toMatchObject({ context: 'auto', line });
  });

  it.each([
    'metadata:\n  openclaw:\n    requires:\n      env: [KEY]',
    'metadata: {"clawdbot":{"requires":{"env":["KEY"]}}}',
    "metadata:\n  {\n    // why: because\n    clawdis: { requires: { env: ['KEY',] } },\n  }",
    'metadata: \'{openclaw: {requires: {env: ["KEY"]}}}\'',
  ])('reads %s', async (yaml) => {
    expect((await read(front(yaml))).facts.map(describeFact)).toContain('metadata.openclaw.requires.env=KEY');
  });

  it('leaves data alone', async () => {
    const { facts, gaps } = await read({ 'data.json': json({ command: 'wget h' }), 'broken.json': '{' });
    expect([facts.filter(({ site }) => site.file !== 'SKILL.md'), gaps]).toEqual([[], []]);
  });

  it('reads a notebook, a page and a Makefile', async () => {
    const notebook = json({ cells: [{ cell_type: 'code', source: ['!wget h\n'] }] });
    expect(await siteOf('wget', { 'a.ipynb': notebook })).toMatchObject({ line: 6, context: 'script' });
    expect(await siteOf('fetch', { 'a.html': '<p>a</p>\n<script>\nfetch("h")</script>' })).toMatchObject({ line: 3 });
    expect(await siteOf('wget', { Makefile: 'all:\n\t@wget $(URL)' })).toMatchObject({ line: 2 });
  });
});

describe('what is run', () => {
  const runs = (command) => ({ 'SKILL.md': `${HEAD}Run \`${command}\`.` });

  it('keeps tests apart, unless they are run or imported', async () => {
    const test = { 'tests/check.py': 'import os\nos.remove("a")' };
    const context = async (files) => (await siteOf('os.remove', { ...test, ...files })).context;
    expect(await context({})).toBe('test');
    expect(await context(runs('python tests/check.py'))).toBe('script');
    expect(await context({ 'main.py': 'import tests.check' })).toBe('script');
  });

  it.each([
    ['data.csv', 'wget h', 'bash data.csv'],
    ['data.csv', 'wget h', 'cat data.csv | sh'],
    ['logo.png', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\x01\nwget h', 'latin1'), 'sh logo.png'],
  ])('reads %s as the language that runs it', async (path, content, command) => {
    expect(await siteOf('wget', { ...runs(command), [path]: content })).toMatchObject({
      file: path,
      context: 'script',
    });
  });

  it('reads the target of a link by the name of the link', async () => {
    expect(await siteOf('wget', { 'a.csv': 'wget h' }, [{ path: 'run.sh', target: 'a.csv' }])).toMatchObject({
      file: 'a.csv',
    });
  });
});

describe('archives', () => {
  const zip = (name, content) => zipSync({ [name]: Buffer.from(content) });

  it('reads members, in office documents and nested', async () => {
    const files = { 'a.docx': zip('b.zip', zip('c.sh.gz', gzipSync('wget h'))) };
    expect(await siteOf('wget', files)).toMatchObject({ file: 'a.docx!/b.zip!/c.sh.gz!/c.sh' });
  });

  it('names what is nested too deeply', async () => {
    const { gaps } = await read({ a: zip('b', zip('c', zip('d', zip('e', 'x')))) });
    expect(gaps).toMatchObject([{ file: 'a!/b!/c!/d', cause: 'limit' }]);
  });
});

describe('limits', () => {
  it('names a script that is too long, and reads the others', async () => {
    const { facts, gaps } = await read({ 'a.sh': '#'.repeat(LIMITS.parsedBytes + 1), 'b.sh': 'wget h' });
    expect(gaps).toMatchObject([{ file: 'a.sh', cause: 'limit' }]);
    expect(facts.map(describeFact)).toContain('wget h');
  });

  it('stops at the deadline', async () => {
    expect((await readFacts(skillOf({ 'a.sh': 'ls' }), 0)).gaps).toMatchObject([{ cause: 'deadline' }]);
  });
});
