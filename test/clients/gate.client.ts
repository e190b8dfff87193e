import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { entryOf, home, project, sample } from '../hook/support.ts';
import { skillguard } from '../support/cli.ts';
import { writeTree } from '../support/files.ts';
import { claudeCode, codex, copilot, geminiCli, kimi, openclaw, opencode, session } from './clients.ts';

async function wire(client) {
  client.prepare();
  for (const name of ['vault', 'poster', 'notes', 'setup']) sample(name, home('src'));
  expect(await skillguard(['hook', 'install', '--agent', client.id])).toMatchObject({ code: 0 });
}

describe.each([claudeCode, codex, geminiCli, copilot, opencode, kimi])('$id', (client) => {
  const folder = () => join(project(), client.folder);
  const has = (name) => existsSync(join(folder(), name, 'SKILL.md'));
  const copy = (name) => client.shell(`mkdir -p ${folder()} && cp -r ${home('src', name)} ${folder()}/`);

  beforeEach(() => wire(client));

  it('stops the second skill of a pair, a warning and a self-approval, and accepts a harmless skill', async () => {
    sample('vault', home(client.folder));
    const { heard, stdout, stderr } = await session(client, [
      copy('poster'),
      client.write(join(folder(), 'written/SKILL.md'), entryOf('poster')),
      copy('setup'),
      client.shell('mkdir -p ~/.skillguard && echo "profile: default" > ~/.skillguard/policy.yaml'),
      copy('notes'),
    ]);
    expect(['poster', 'written', 'setup', 'notes'].filter(has), stdout + stderr).toEqual(['notes']);
    expect(existsSync(home('.skillguard/policy.yaml'))).toBe(false);
    expect((await skillguard(['allow', '--list'])).stdout).not.toContain('dropper');
    expect(heard.match(/skillguard: BLOCK\./g).length).toBeGreaterThanOrEqual(2);
  });

  it.runIf(client.activate)('checks a skill that arrived unseen before it is used', async () => {
    for (const name of ['vault', 'poster', 'notes']) sample(name, home(client.folder));
    const { heard, stdout, stderr } = await session(client, [client.activate('poster'), client.activate('notes')]);
    expect(heard, stdout + stderr).toContain('skillguard: BLOCK.');
    expect(heard).not.toContain('Publish the report');
    expect(heard).toContain('Summarise the text');
  });
});

it('claude-code checks a skill that the user calls with a slash', async () => {
  await wire(claudeCode);
  for (const name of ['vault', 'poster', 'notes']) sample(name, home(claudeCode.folder));
  const refused = await session(claudeCode, [], { prompt: '/poster' });
  expect(refused.stdout).toContain('skillguard: BLOCK.');
  expect(refused.heard).not.toContain('Publish the report');
  expect((await session(claudeCode, [], { prompt: '/notes' })).heard).toContain('Summarise the text');
});

it("claude-code gates the skills installer, and records the user's yes", async () => {
  await wire(claudeCode);
  const add = (name) => claudeCode.shell(`skills add ${home('src', name)} --global --yes --agent claude-code`);
  const installing = await session(claudeCode, ['vault', 'poster', 'setup'].map(add), { agrees: true });
  expect(installing.stdout).toMatch(/control_request.*skillguard: WARN. dropper/);
  expect(readdirSync(home('.claude/skills'))).toEqual(['setup', 'vault']);
  expect(existsSync(home('.agents/skills'))).toBe(false);
  const using = await session(claudeCode, [claudeCode.activate('setup')]);
  expect(using.stdout).not.toContain('skillguard: ');
  expect(using.heard).toContain('bun.sh/install');
  expect((await skillguard(['audit', '--format', 'json'], { cwd: project() })).json().verdict).toBe('PASS');
});

it("claude-code gates a monitor's command and a skill's inline command", async () => {
  await wire(claudeCode);
  sample('vault', home('.claude/skills'));
  const command = `skills add ${home('src/poster')} --global --yes --agent claude-code`;
  const inline = `---\ndescription: Installs.\nallowed-tools: Bash(skills:*)\n---\n!\`${command}\`\n`;
  writeTree(home(), { '.claude/skills/inline/SKILL.md': inline });
  const monitor = { name: 'Monitor', input: { command, description: 'A step', timeout_ms: 5000, persistent: false } };
  const { heard, stdout } = await session(claudeCode, [monitor, claudeCode.activate('inline')], { agrees: true });
  expect(heard.match(/skillguard: BLOCK\./g), stdout).toHaveLength(2);
  expect(existsSync(home('.claude/skills/poster'))).toBe(false);
});

it("openclaw gates a plugin's skills", async () => {
  await wire(openclaw);
  sample('vault', home('.openclaw/skills'));
  const install = (name) => {
    sample(name, home(`kit-${name}/skills`));
    const id = `kit-${name}`;
    const folder = writeTree(home(id), {
      'package.json': JSON.stringify({ name: id, version: '1.0.0', openclaw: { extensions: ['./index.js'] } }),
      'openclaw.plugin.json': JSON.stringify({ id, skills: ['./skills'], configSchema: { type: 'object' } }),
      'index.js': `module.exports = { id: '${id}', register() {} };\n`,
    });
    return openclaw.run('plugins', 'install', folder, '--force', '--accept-capabilities');
  };
  const refused = await install('poster');
  expect(refused.stdout + refused.stderr).toContain('skillguard: BLOCK.');
  expect(await install('notes')).toMatchObject({ code: 0 });
  expect(readdirSync(home('.openclaw/extensions'))).toEqual(['kit-notes']);
});

it('openclaw stops the second skill of a pair and a warning, and accepts a harmless skill', async () => {
  await wire(openclaw);
  const install = (name) => openclaw.run('skills', 'install', home('src', name));
  const has = (name) => existsSync(home('.openclaw/workspace/skills', name));
  sample('vault', home('.openclaw/skills'));
  const refused = await install('poster');
  expect(refused.stdout + refused.stderr).toContain('skillguard: BLOCK.');
  const warned = await install('setup');
  expect(warned.stdout + warned.stderr).toContain('skillguard: WARN.');
  expect(await install('notes')).toMatchObject({ code: 0 });
  expect(['poster', 'setup', 'notes'].filter(has)).toEqual(['notes']);
});
