import { chmodSync, existsSync, lstatSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../src/agents/config.ts';
import { decodeText } from '../../src/core/text.ts';
import { planInstall, planUninstall } from '../../src/hook/setup/registration.ts';
import { stepsLeft } from '../../src/hook/setup/steps.ts';
import { WIRINGS } from '../../src/hook/setup/wirings.ts';
import { skillguard } from '../support/cli.ts';
import { writeTree } from '../support/files.ts';
import { home, outcome, project, sample } from './support.ts';

const wiringOf = (name) => WIRINGS.find(({ agent }) => agent === name);
const save = (agent, content) => writeTree(home(), { [relative(home(), wiringOf(agent).file())]: content });
const bytesOf = (agent) => readFileSync(wiringOf(agent).file());
const configOf = (agent) => parseConfig(wiringOf(agent).file(), decodeText(bytesOf(agent)));
const run = (verb, ...args) => skillguard(['hook', verb, ...args], { cwd: project() });

const THEIRS = '{"matcher": "Bash", "hooks": [{"type": "command", "command": "./lint.sh"}]}';
const COMMENTED = `// Mine\n{\n\t"model": "x", // fast\n\t/* keep */\n\t"hooks": {\n\t\t"PreToolUse": [\n\t\t\t${THEIRS} // lint\n\t\t]\n\t}\n}\n`;
const TOML = '# Mine\nmodel = "x" # fast\n\n[[hooks]]\nevent = "Stop"\ncommand = "./bell.sh"\n\n[loop]\nsteps = 3';

describe.each([
  ['claude-code', 'an empty file', ''],
  ['claude-code', 'an empty object', '{}'],
  ['claude-code', 'one line', `{"hooks":{"PreToolUse":[${THEIRS}]},"model":"x"}`],
  ['claude-code', 'empty lists', '{\n  "hooks": {\n    "PreToolUse": []\n  }\n}\n'],
  ['claude-code', 'a byte-order mark', '\uFEFF{\n  "model": "é"\n}\n'],
  ['claude-code', 'UTF-16', Buffer.from('\uFEFF{\r\n  "model": "é"\r\n}\r\n', 'utf16le')],
  ['codex', 'other hooks', `{\n  "hooks": {\n    "PreToolUse": [${THEIRS}],\n    "Stop": []\n  }\n}`],
  ['gemini-cli', 'comments and tabs', COMMENTED],
  ['gemini-cli', 'comments and CRLF', COMMENTED.replaceAll('\n', '\r\n')],
  ['gemini-cli', 'only a comment inside', '{\n  // nothing yet\n}\n'],
  ['cursor', 'a version and a hook', '{"version": 1, "hooks": {"beforeShellExecution": [{"command": "./a.sh"}]}}\n'],
  ['openclaw', 'JSON5', "{\n  // Mine\n  security: { audit: 'on', },\n  port: 0x10,\n}\n"],
  ['kimi', 'comments and other hooks', TOML],
  ['kimi', 'CRLF and a byte-order mark', `\uFEFF${TOML}\n`.replaceAll('\n', '\r\n')],
  ['kimi-cli', 'an empty inline list', 'model = "x"\nhooks = []\n\n[loop]\nsteps = 3\n'],
])('a config of %s with %s', (agent, _title, content) => {
  it('gains the hook once, keeps its comments and line ends, and is restored byte for byte', () => {
    save(agent, content);
    const original = decodeText(bytesOf(agent));
    planInstall(wiringOf(agent)).apply();
    const installed = decodeText(bytesOf(agent));
    expect(JSON.stringify(configOf(agent))).toContain('skillguard.cjs');
    for (const [kept] of original.matchAll(/(?:\/\/|\/\*|#) \w+|\.\/\w+\.sh|é/g)) expect(installed).toContain(kept);
    expect(installed).not.toMatch(original.includes('\r\n') ? /[^\r]\n/ : /\r/);
    expect(planInstall(wiringOf(agent)).after).toBe(installed);
    planUninstall(wiringOf(agent)).apply();
    expect(bytesOf(agent)).toEqual(Buffer.from(content));
  });
});

it('keeps what the user changed between install and uninstall, even inside our group', () => {
  planInstall(wiringOf('claude-code')).apply();
  const config = { ...configOf('claude-code'), model: 'x' };
  const own = { type: 'command', command: './lint.sh' };
  config.hooks.PreToolUse[0].hooks.push(own);
  save('claude-code', JSON.stringify(config, null, 4));
  planUninstall(wiringOf('claude-code')).apply();
  expect(configOf('claude-code')).toEqual({
    model: 'x',
    hooks: { PreToolUse: [{ matcher: expect.any(String), hooks: [own] }] },
  });
});

it("writes through a link into a dotfiles repository, and keeps the file's mode", () => {
  writeTree(home(), { 'dots/claude.json': '{}\n' });
  chmodSync(home('dots/claude.json'), 0o640);
  mkdirSync(home('.claude'));
  symlinkSync('../dots/claude.json', home('.claude/settings.json'));
  planInstall(wiringOf('claude-code')).apply();
  expect(lstatSync(home('.claude/settings.json')).isSymbolicLink()).toBe(true);
  expect(statSync(home('dots/claude.json')).mode & 0o777).toBe(0o640);
  expect(readFileSync(home('dots/claude.json'), 'utf8')).toContain('hook run');
});

it.each([
  ['claude-code', '{"model": "x"', 'invalid end of input'],
  ['claude-code', '[]', 'its content is not an object'],
  ['claude-code', '{"hooks": {"PreToolUse": {}}}', 'hooks.PreToolUse is not a list'],
  ['claude-code', Buffer.from('{"model": "\xe9"}', 'latin1'), 'not valid UTF-8'],
  ['openclaw', '{security: {installPolicy: {exec: {command: "/bin/theirs"}}}}', 'there can be only one'],
  ['kimi', 'model = ', 'Invalid TOML'],
])('leaves a config of %s alone when it cannot take the hook: %s', async (agent, content, cause) => {
  save(agent, content);
  const { code, stderr } = await run('install', '--agent', agent, '--agent', 'codex');
  expect(code).toBe(2);
  expect(stderr.replace(/\s+/g, ' ')).toContain(cause);
  expect(bytesOf(agent)).toEqual(Buffer.from(content));
  expect(existsSync(wiringOf('codex').file())).toBe(true);
});

it('shows the change on a dry run, and writes nothing', async () => {
  save('claude-code', '{\n  "env": {"TOKEN": "private"},\n  "model": "x"\n}\n');
  const { stdout } = await run('install', '--dry-run');
  expect(stdout).toMatch(/^Claude Code: would install in ~\/.claude\/settings.json\n.*\+ +"PreToolUse"/s);
  expect(stdout).not.toContain('private');
  expect(configOf('claude-code').hooks).toBeUndefined();
  expect(existsSync(home('.skillguard'))).toBe(false);
});

it('wires every agent, proves that each answers, and removes the files that it made', async () => {
  const all = WIRINGS.flatMap(({ agent }) => ['--agent', agent]);
  expect(await run('install', ...all)).toMatchObject({ code: 0, stdout: expect.stringContaining('open /hooks') });
  const status = await run('status', '--format', 'json');
  expect(status.json().hooks).toMatchObject(WIRINGS.map(({ agent }) => ({ agent, installed: true, answers: true })));
  expect(status.code).toBe(0);
  await run('uninstall');
  expect(WIRINGS.filter(({ file }) => existsSync(file()))).toEqual([]);
  expect((await run('status')).code).toBe(1);
}, 240_000);

it('reports a hook whose Node has gone, and a new install mends it', async () => {
  await run('install', '--agent', 'claude-code');
  const stale = String(bytesOf('claude-code')).replaceAll(process.execPath, '/absent/node');
  save('claude-code', stale.replace('{', '{"disableAllHooks": true,'));
  expect(await run('status')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/does not answer.*another Node.*Remove disableAllHooks/s),
  });
  await run('install');
  expect(configOf('claude-code').hooks.PreToolUse).toHaveLength(1);
  expect(String(bytesOf('claude-code'))).not.toContain('/absent/node');
});

it("asks for Codex's review until our own entry is trusted", () => {
  save('codex', `{"hooks": {"PreToolUse": [${THEIRS}]}}`);
  planInstall(wiringOf('codex')).apply();
  const stepsWithTrustAt = (place) => {
    const key = `${wiringOf('codex').file()}:pre_tool_use:${place}:0`;
    writeTree(home(), { '.codex/config.toml': `[hooks.state."${key}"]\ntrusted_hash = "sha256:0"\n` });
    return stepsLeft(wiringOf('codex'), home());
  };
  expect(stepsWithTrustAt(0)).toEqual([expect.stringContaining('open /hooks')]);
  expect(stepsWithTrustAt(1)).toEqual([]);
});

it('takes a baseline of what is installed, short of a BLOCK', async () => {
  for (const name of ['setup', 'thief']) sample(name, home('.claude/skills'));
  expect((await run('install', '--baseline')).stdout).toMatch(/baseline of 1 skill\. It leaves out \d BLOCK/);
  expect((await outcome('Skill', { skill: 'setup' })).decision).toBe('none');
  expect((await outcome('Skill', { skill: 'thief' })).decision).toBe('deny');
});

it('says what to do with no agent, or one that has no hooks', async () => {
  expect(await run('install')).toMatchObject({ code: 2, stderr: expect.stringContaining('--agent') });
  expect(await run('install', '--agent', 'goose')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no hook'),
  });
});
