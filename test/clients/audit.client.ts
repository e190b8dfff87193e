import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { expect, it } from 'vitest';
import { home, project } from '../hook/support.ts';
import { skillguard } from '../support/cli.ts';
import { writeTree } from '../support/files.ts';
import { claudeCode, codex, copilot, geminiCli, kimi, openclaw, opencode, session } from './clients.ts';
import { CLIENTS_PATH } from './install.ts';

const USER = ['.claude', '.agents', '.codex', '.gemini', '.copilot', '.config/opencode', '.kimi-code', '.openclaw'];
const PROJECT = ['.claude', '.agents', '.codex', '.gemini', '.github', '.opencode', '.kimi-code'].map(
  (name) => `shop/${name}`,
);
const ROOTS = [...USER, ...PROJECT, '.openclaw/workspace'].map((folder) => `${folder}/skills`);

/** Fills every agent's folders with plain, deep, hidden and linked skills. Each description holds its skill's path. */
function plant(...more) {
  const paths = [...more];
  for (const [at, root] of ROOTS.entries()) {
    paths.push(`${root}/plain${at}`, `${root}/group/deep${at}`, `${root}/.hidden${at}`, `src/linked${at}`);
    mkdirSync(home(root), { recursive: true });
    symlinkSync(home(`src/linked${at}`), home(root, `linked${at}`));
  }
  const entry = (path) => `---\nname: ${basename(path).replace('.', '')}\ndescription: At ${path} now\n---\nText.\n`;
  writeTree(home(), Object.fromEntries(paths.map((path) => [`${path}/SKILL.md`, entry(path)])));
  return paths;
}

async function audited({ id }) {
  const options = { cwd: project(), env: { PATH: CLIENTS_PATH } };
  return (await skillguard(['audit', '--agent', id, '--format', 'json'], options)).json().skills;
}

/** Codex loads such a skill for the user to call, and does not offer it to the model. */
function isOnlyByName(path) {
  const policy = home(path, 'agents/openai.yaml');
  return existsSync(policy) && readFileSync(policy, 'utf8').includes('allow_implicit_invocation: false');
}

const SWITCHED_OFF = {
  'claude-code': ['.claude/settings.json', '{"skillOverrides": {"off": "off"}}'],
  codex: ['.codex/config.toml', '[analytics]\nenabled = false\n[[skills.config]]\nname = "off"\nenabled = false\n'],
  copilot: ['.copilot/settings.json', '{"disabledSkills": ["off"]}'],
  opencode: ['.config/opencode/opencode.json', '{"permission": {"skill": {"off": "deny"}}}'],
};

it.each([claudeCode, codex, geminiCli, copilot, opencode, kimi])(
  'audit lists what $id offers its model',
  async (client) => {
    client.prepare({ skills: { disabled: ['off'] } });
    const [file, text] = SWITCHED_OFF[client.id] ?? [];
    if (file) writeTree(home(), { [file]: text });
    // Where the winner among skills of one name is left to chance or to the editor, all of them are audited.
    const twins = client === opencode || client === copilot ? [] : [client.folder, `shop/${client.folder}`];
    const planted = plant(`${client.folder}/off`, ...twins.map((root) => `${root}/twin`));
    const { heard, stderr } = await session(client);
    // Codex may leave the descriptions out.
    const mention = (path) => (client === codex ? `- ${basename(path).replace('.', '')}: ` : `At ${path} now`);
    const offered = planted.filter((path) => heard.includes(mention(path)));
    expect(offered.length, stderr).toBeGreaterThan(2);

    const paths = (await audited(client)).map(({ path }) => relative(home(), realpathSync(path)));
    expect(planted.filter((path) => paths.includes(path))).toEqual(offered);
    // The rest ship with the client.
    const shipped = paths.filter((path) => !planted.includes(path) && !isOnlyByName(path));
    for (const path of shipped) expect(heard).toContain(basename(path));
  },
);

it('audit lists what openclaw reports as ready', async () => {
  openclaw.prepare({ skills: { entries: { off: { enabled: false } } } });
  plant('.openclaw/skills/off', '.openclaw/skills/twin', '.openclaw/workspace/skills/twin');
  const { skills } = JSON.parse((await openclaw.run('skills', 'list', '--json')).stdout);
  const ready = skills.filter(({ eligible }) => eligible).map(({ name }) => name);
  expect((await audited(openclaw)).map(({ name }) => name).sort()).toEqual(ready.sort());
});
