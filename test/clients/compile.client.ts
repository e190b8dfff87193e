import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { home } from '../hook/support.ts';
import { skillguard } from '../support/cli.ts';
import { scratch, writeSkill, writeTree } from '../support/files.ts';
import { claudeCode, codex, geminiCli, openclaw, session } from './clients.ts';

const NAMES = ['greeter', 'bare', 'loose-one'];

/** One sound skill with a script, one with no frontmatter, and one whose frontmatter is not YAML. */
function sources() {
  const folder = writeTree(scratch(), {
    'bare/skill.md': '# Bare\n\nSorts pebbles by colour.\n',
    'loose/SKILL.md':
      '---\nname: Loose One\ndescription: Use for: counting herons\nargument-hint: [a] [b]\n---\nCount.\n',
  });
  const script = { 'scripts/greet.sh': '#!/bin/sh\necho "greeted $((6 * 7))"\n' };
  const greeter = writeSkill('greeter', '## Steps\n1. Wave twice.\n2. Run `scripts/greet.sh`.', script, folder);
  chmodSync(join(greeter, 'scripts/greet.sh'), 0o755);
  return folder;
}

describe.each([claudeCode, codex, geminiCli])('$id', (client) => {
  it('lists the compiled skills, loads one with its constraints, and runs its script', async () => {
    client.prepare();
    const folder = home(client.folder);
    expect(await skillguard(['compile', sources(), '--target', client.id, '--out', folder])).toMatchObject({ code: 0 });
    const run = client.shell(join(folder, 'greeter/scripts/greet.sh'));
    // Codex has no tool for skills: it loads the one that the prompt names.
    const { heard, stdout, stderr } = client.activate
      ? await session(client, [client.activate('greeter'), run])
      : await session(client, [run], { prompt: 'Use $greeter now.' });
    // It lists paths here, and no descriptions, even for its own skills.
    const listed = client.activate
      ? [...NAMES, 'Sorts pebbles', 'counting herons']
      : NAMES.map((name) => `${name}/SKILL.md`);
    for (const text of [...listed, 'Risk tier', 'Wave twice.', 'greeted 42']) {
      expect(heard, stdout + stderr).toContain(text);
    }
  });
});

it('openclaw lists what install --compile put in its folder', async () => {
  openclaw.prepare();
  const installed = await skillguard(['install', sources(), '--all', '--compile', '--agent', 'openclaw']);
  expect(installed).toMatchObject({ code: 0 });
  const { skills } = JSON.parse((await openclaw.run('skills', 'list', '--json')).stdout);
  expect(skills.filter(({ eligible }) => eligible).map(({ name }) => name)).toEqual(expect.arrayContaining(NAMES));
});
