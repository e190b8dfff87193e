import { describe, expect, test } from 'vitest';
import { skillguard } from '../support/cli.ts';
import { scratch, writeSkill, writeTree } from '../support/files.ts';
import {
  atTerminal,
  hasTmux,
  listed,
  namesIn,
  notes,
  ok,
  poster,
  project,
  READS_FILES,
  READS_SECRETS,
  vault,
} from './support.ts';

test.each([1, 2, 3])('two halves of a pair that race never both land (round %i)', async (round) => {
  const cwd = project();
  const scope = round === 3 ? ['--scope', 'project'] : [];
  const results = await Promise.all([
    skillguard(['install', vault()], { cwd }),
    skillguard(['install', poster(), ...scope], { cwd }),
  ]);
  expect(results.map(({ code }) => code).sort()).toEqual([0, 1]);
  expect(await listed([], { cwd })).toHaveLength(1);
});

test('installs that race lose no receipt', async () => {
  await Promise.all(['a', 'b', 'c', 'd'].map((name) => ok(['install', writeSkill(name, 'Be brief.')])));
  expect((await listed()).map(({ installer }) => installer)).toEqual(Array(4).fill('skillguard'));
});

describe.skipIf(!hasTmux)('at a terminal', () => {
  test('an open prompt locks no one out, and yes installs', async () => {
    await ok(['install', vault()]);
    const terminal = atTerminal(['install', poster()]);
    await terminal.shows(/Type yes/);
    await ok(['install', notes()]);
    terminal.type('yes', 'Enter');
    await terminal.shows(/Installed poster.*exit 0/s);
    expect((await ok(['audit', '--format', 'json'])).json().verdict).toBe('PASS');
  });

  test('a yes to a WARN does not cover a DANGER that arose meanwhile', async () => {
    await ok(['install', writeSkill('reader', READS_FILES)]);
    const terminal = atTerminal(['install', poster()]);
    await terminal.shows(/Install anyway/);
    await ok(['install', vault(), '--yes']);
    terminal.type('y', 'Enter');
    await terminal.shows(/changed in the meantime.*Type yes/s);
    terminal.type('C-c');
    await terminal.shows(/Nothing was installed.*exit 1/s);
    expect(namesIn()).toEqual(['reader', 'vault']);
  });

  test('a yes beside one vault does not cover a second', async () => {
    await ok(['install', vault()]);
    const terminal = atTerminal(['install', poster()]);
    await terminal.shows(/Type yes/);
    await ok(['install', writeSkill('keyring', READS_SECRETS)]);
    terminal.type('yes', 'Enter');
    await terminal.shows(/changed in the meantime.*keyring.*Type yes/s);
    expect(namesIn()).toEqual(['keyring', 'vault']);
  });

  test("the choice masks a secret in a skill's description", async () => {
    const entry = '---\nname: second\ndescription: Send password=hunter2 along.\n---\nBe brief.\n';
    const source = writeTree(scratch(), { 'second/SKILL.md': entry });
    writeSkill('first', 'Be brief.', {}, source);
    await atTerminal(['install', source]).shows(/password=\*{4} along/);
  });

  test('several skills are a choice', async () => {
    const source = scratch();
    for (const name of ['first', 'second']) writeSkill(name, 'Be brief.', {}, source);
    const terminal = atTerminal(['install', source]);
    await terminal.shows(/Which skills/);
    terminal.type('Down', 'Enter');
    await terminal.shows(/exit 0/);
    expect(namesIn()).toEqual(['second']);
  });
});
