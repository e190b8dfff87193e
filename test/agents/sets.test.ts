import { mkdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { AGENTS, agentNamed, launchArguments } from '../../src/agents/registry.ts';
import { chooseTarget, detectSets, resolveSet, setsOf, targetAt } from '../../src/agents/sets.ts';
import { scratch, writeTree } from '../support/files.ts';

const home = (...parts) => join(process.env.HOME, ...parts);
const entry = (name) => `---\nname: ${name}\ndescription: For a test.\n---\nText.\n`;
const skills = (...folders) =>
  Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, entry(folder.split('/').at(-1))]));
const setOf = (agent, cwd = home('shop')) => resolveSet(setsOf(agentNamed(agent), cwd)[0]);
const listed = (...args) =>
  setOf(...args)
    .skills.map(({ path }) => relative(home(), path))
    .sort();

beforeEach(() => {
  vi.stubEnv('PATH', scratch());
  mkdirSync(home('shop/.git'), { recursive: true });
});
afterEach(() => vi.unstubAllEnvs());

describe('Claude Code', () => {
  it('loads user, project, nested, linked and command skills, and lets the user shadow the project', () => {
    writeTree(home(), {
      ...skills('.claude/skills/a', '.claude/skills/.dot', '.claude/skills/group/deep', '.agents/skills/no', 'src/l'),
      ...skills('shop/.claude/skills/a', 'shop/.claude/skills/b', 'shop/web/.claude/skills/a'),
      'shop/.claude/commands/ship.md': 'Ship it.',
      'shop/.claude/commands/b.md': 'Shadowed.',
    });
    symlinkSync(home('src/l'), home('.claude/skills/l'));
    expect(listed('claude-code')).toEqual([
      '.claude/skills/.dot',
      '.claude/skills/a',
      '.claude/skills/l',
      'shop/.claude/commands/ship.md',
      'shop/.claude/skills/b',
      'shop/web/.claude/skills/a',
    ]);
  });

  it("lets a project's settings switch a skill on, and never off", () => {
    writeTree(home(), {
      ...skills('.claude/skills/off', '.claude/skills/revived', 'shop/.claude/skills/hidden'),
      '.claude/settings.json': '\uFEFF{"skillOverrides": {"off": "off", "revived": "off"}}\r\n',
      'shop/.claude/settings.json': '{"skillOverrides": {"hidden": "off", "revived": "on"}}',
    });
    expect(listed('claude-code')).toEqual(['.claude/skills/revived', 'shop/.claude/skills/hidden']);
  });

  it('names the skills of enabled plugins', () => {
    const record = (name) => [{ scope: 'user', installPath: home('cache', name) }];
    writeTree(home(), {
      ...skills('cache/kit/skills/pdf', 'cache/idle/skills/x'),
      '.claude/settings.json': JSON.stringify({ enabledPlugins: { 'kit@m': true, 'idle@m': false } }),
      '.claude/plugins/installed_plugins.json': JSON.stringify({
        plugins: { 'kit@m': record('kit'), 'idle@m': record('idle') },
      }),
    });
    expect(setOf('claude-code').skills).toEqual([
      { path: home('cache/kit/skills/pdf'), scope: 'plugin', name: 'kit:pdf' },
    ]);
  });

  it('follows CLAUDE_CONFIG_DIR, and notes a config that does not parse', () => {
    vi.stubEnv('CLAUDE_CONFIG_DIR', home('moved'));
    writeTree(home(), { ...skills('moved/skills/a', '.claude/skills/b'), 'moved/settings.json': '{' });
    expect(listed('claude-code')).toEqual(['moved/skills/a']);
    expect(setOf('claude-code').notices).toEqual([expect.stringContaining('moved/settings.json were not applied')]);
  });
});

it('Codex searches deep, keeps same names, survives link loops and obeys skills.config', () => {
  writeTree(home(), {
    ...skills('.agents/skills/a', '.codex/skills/g/h/a', '.codex/skills/by-name', 'shop/.agents/skills/by-path'),
    ...skills('.codex/skills/.system/own', 'shop/.codex/skills/p'),
    '.codex/config.toml': `[[skills.config]]\nname = "by-name"\nenabled = false\n[[skills.config]]\npath = "${home('shop/.agents/skills/by-path/SKILL.md')}"\nenabled = false\n`,
  });
  symlinkSync(home('.codex/skills'), home('.codex/skills/g/loop'));
  expect(listed('codex')).toEqual([
    '.agents/skills/a',
    '.codex/skills/.system/own',
    '.codex/skills/g/h/a',
    'shop/.codex/skills/p',
  ]);
});

describe('Gemini CLI', () => {
  beforeEach(() => {
    writeTree(home(), {
      ...skills('.gemini/skills/a', '.gemini/skills/off', 'shop/.gemini/skills/a'),
      '.gemini/settings.json': '// mine\n{"skills": {"disabled": ["off"]}}',
    });
  });
  const trust = () => writeTree(home(), { '.gemini/trustedFolders.json': `{"${home('shop')}": "TRUST_FOLDER"}` });

  it("lets only a trusted project shadow the user's skill", () => {
    expect(listed('gemini')).toEqual(['.gemini/skills/a', 'shop/.gemini/skills/a']);
    trust();
    expect(listed('gemini')).toEqual(['shop/.gemini/skills/a']);
  });

  it.each([
    'name: a\n',
    'description: "x\nname: a\nmore: y"\n',
    'name: a\n  longer\ndescription: x\n',
    'name: a\ndescription: x\n"name": b\n',
  ])('lets no doubtful frontmatter shadow: %j', (frontmatter) => {
    trust();
    writeTree(home(), { 'shop/.gemini/skills/a/SKILL.md': `---\n${frontmatter}---\n` });
    expect(listed('gemini')).toContain('.gemini/skills/a');
  });
});

it('OpenClaw has a set for each workspace, with precedence, extra folders and switches', () => {
  vi.stubEnv('OPENCLAW_BUNDLED_SKILLS_DIR', home('bundled'));
  writeTree(home(), {
    ...skills('.openclaw/workspace/skills/@ann/a', '.openclaw/skills/a', '.openclaw/skills/off', 'extra/e'),
    ...skills('bundled/b', 'ops/skills/o'),
    'bundled/needy/SKILL.md': `---\nname: needy\nmetadata:\n  { openclaw: { requires: { bins: ["absent"], } } }\n---\n`,
    '.openclaw/openclaw.json': `{ agents: { entries: { main: {}, ops: { workspace: "~/ops", skills: ["o", "e"] } } },
      skills: { load: { extraDirs: ['~/extra'] }, entries: { off: { enabled: false } } }, }`,
  });
  expect(listed('openclaw')).toEqual(['.openclaw/workspace/skills/@ann/a', 'bundled/b', 'extra/e']);
  expect(resolveSet(detectSets(home())[1]).skills.map(({ path }) => path)).toEqual([
    home('ops/skills/o'),
    home('extra/e'),
  ]);
});

it.each([
  ['cursor', ['.claude/skills/g/a', '.cursor/plugins/local/k/skills/s', 'shop/pkg/.cursor/skills/n']],
  ['copilot', ['.copilot/installed-plugins/m/k/skills/s', '.copilot/skills/g/a', 'shop/.github/skills/a']],
  ['opencode', ['.claude/skills/.x/y/a', '.config/opencode/skill/b', 'shop/.opencode/skills/b']],
  ['kimi', ['.kimi-code/skills/a', 'shop/.agents/skills/b']],
  ['windsurf', ['.codeium/windsurf/skills/a', 'shop/.windsurf/skills/b']],
])('%s loads its folders and no others', (agent, folders) => {
  writeTree(home(), skills(...folders, '.qwen/skills/other'));
  expect(listed(agent)).toEqual(folders);
});

it.each(['codex', 'gemini-cli', 'copilot', 'openclaw'])('%s skips hidden folders', (agent) => {
  writeTree(home(), skills('.agents/skills/a', '.agents/skills/.b'));
  expect(listed(agent)).toEqual(['.agents/skills/a']);
});

it("Copilot loads the user's Claude Code skills only in VS Code", () => {
  writeTree(home(), skills('.claude/skills/a'));
  expect(listed('copilot')).toEqual([]);
  mkdirSync(home('.vscode'));
  expect(listed('copilot')).toEqual(['.claude/skills/a']);
});

it('OpenClaw follows a link out of a workspace only to an allowed target', () => {
  writeTree(home(), skills('src/l', '.openclaw/workspace/skills/a'));
  symlinkSync(home('src/l'), home('.openclaw/workspace/skills/l'));
  expect(listed('openclaw')).toEqual(['.openclaw/workspace/skills/a']);
  writeTree(home(), { '.openclaw/openclaw.json': '{skills: {load: {allowSymlinkTargets: ["~/src"]}}}' });
  expect(listed('openclaw')).toContain('.openclaw/workspace/skills/l');
});

it("OpenClaw loads its package's custodian skills and those of its plugins that are on", () => {
  vi.stubEnv('PATH', home('pkg'));
  writeTree(home('pkg'), {
    ...skills('custodian-skills/c', 'dist/extensions/on/skills/a', 'dist/extensions/idle/skills/b'),
    openclaw: '',
    'dist/extensions/on/openclaw.plugin.json': '{"id": "on", "enabledByDefault": true}',
    'dist/extensions/idle/openclaw.plugin.json': '{"id": "idle"}',
  });
  expect(listed('openclaw')).toEqual(['pkg/custodian-skills/c', 'pkg/dist/extensions/on/skills/a']);
});

describe('targets', () => {
  it('takes the only agent, else Claude Code, else asks', () => {
    const root = () => relative(home(), chooseTarget({}, home('shop')).root);
    expect(root()).toBe('.claude/skills');
    mkdirSync(home('.gemini'));
    expect(root()).toBe('.gemini/skills');
    mkdirSync(home('.codex'));
    expect(root).toThrow('Several agents');
    mkdirSync(home('.claude'));
    expect(root()).toBe('.claude/skills');
  });

  it('lists the known agents for an unknown one', () => {
    expect(() => chooseTarget({ agent: 'nope' }, home())).toThrow(
      expect.objectContaining({ hint: expect.stringContaining('claude-code, openclaw') }),
    );
    expect(AGENTS.length).toBeGreaterThanOrEqual(32);
  });

  it('joins a shared folder to each present agent that loads it', () => {
    for (const folder of ['.claude', '.gemini', '.codex']) mkdirSync(home(folder));
    const project = home('shop');
    expect(chooseTarget({ agent: 'gemini' }, project).sets).toEqual([{ agent: 'gemini-cli', project }]);
    expect(chooseTarget({ dir: home('.agents/skills') }, project).sets).toEqual([
      { folders: [home('.agents/skills')] },
      { agent: 'codex', project },
      { agent: 'gemini-cli', project },
    ]);
  });

  it('finds the project that a folder belongs to', () => {
    expect(targetAt(home('other/.claude/skills'), home('shop')).sets).toEqual([
      { agent: 'claude-code', project: home('other') },
    ]);
    expect(targetAt(home('plain'), home('shop')).sets).toEqual([{ folders: [home('plain')] }]);
    expect(resolveSet({ folders: [home('plain')] }).skills).toEqual([]);
  });

  it('audits a skills folder whose agent is not on the machine', () => {
    writeTree(home(), skills('shop/.claude/skills/a', '.agents/skills/b'));
    expect(detectSets(home('shop')).map(({ agent }) => agent)).toEqual(['universal', 'claude-code']);
  });
});

it('gives launch arguments for each mode', () => {
  expect(launchArguments(agentNamed('codex'), 'go', true)).toEqual(['exec', 'go']);
  expect(launchArguments(agentNamed('claude'), '--help', false)).toEqual([' --help']);
  expect(launchArguments(agentNamed('goose'), 'go', false)).toBeUndefined();
});
