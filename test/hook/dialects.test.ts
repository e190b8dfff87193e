import { beforeEach, describe, expect, it } from 'vitest';
import { skillguard } from '../support/cli.ts';
import { claude, entryOf, home, hook, project, sample } from './support.ts';

const reasonFor = (verdict) => expect.stringMatching(new RegExp(`^skillguard: ${verdict}\\. `));

const nested = (permissionDecision, reason) => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason: reason },
});
const flatAndNested = (action, reason) => ({
  permissionDecision: action,
  permissionDecisionReason: reason,
  ...nested(action, reason),
});
const cursorAnswer = (permission, reason) => ({ permission, user_message: reason, agent_message: reason });

const call = (fields) => (tool_name, tool_input) => ({ ...claude(tool_name, tool_input), ...fields });
const codex = call({ turn_id: 't1', model: 'gpt' });
const gemini = call({ hook_event_name: 'BeforeTool', timestamp: '2026-01-01T00:00:00Z' });
const kimi = call({ client_type: 'kimi_code_cli' });
const kimiCli = call({ tool_call_id: 'c1' });
const opencode = call({ hook_event_name: 'tool.execute.before' });
const vscode = call({ hook_event_name: undefined, hookEventName: 'PreToolUse' });
const cursor = (fields) => ({ cursor_version: '2.4', workspace_roots: [project()], ...fields });
const copilot = (toolName, args) => ({ sessionId: 's', timestamp: 1, cwd: project(), toolName, toolArgs: args });

const patchOf = (path, text) => `*** Begin Patch\n*** Add File: ${path}\n${text.replace(/^/gm, '+')}\n*** End Patch`;

const DIALECTS = [
  {
    title: 'claude-code',
    folder: '.claude/skills',
    warn: 'ask',
    answer: nested,
    shell: (command) => claude('Bash', { command }),
    write: (file_path, content) => claude('Write', { file_path, content }),
    activate: (skill) => claude('Skill', { skill }),
  },
  {
    title: 'codex',
    warn: 'deny',
    answer: nested,
    shell: (command) => codex('Bash', { command }),
    write: (path, text) => codex('apply_patch', { command: patchOf(path, text) }),
  },
  {
    title: 'gemini-cli',
    warn: 'deny',
    answer: (decision, reason) => ({ decision, reason, systemMessage: reason }),
    shell: (command) => gemini('run_shell_command', { command }),
    write: (file_path, content) => gemini('write_file', { file_path, content }),
    activate: (name) => gemini('activate_skill', { name }),
  },
  {
    title: 'cursor',
    warn: 'ask',
    consent: { permission: 'allow' },
    answer: cursorAnswer,
    shell: (command) => cursor({ hook_event_name: 'beforeShellExecution', command, cwd: '' }),
    write: (file_path, content) =>
      cursor({ hook_event_name: 'preToolUse', tool_name: 'Write', tool_input: { file_path, content } }),
  },
  {
    title: 'copilot',
    warn: 'ask',
    answer: flatAndNested,
    shell: (command) => copilot('bash', JSON.stringify({ command })),
    write: (path, file_text) => copilot('create', { path, file_text }),
    activate: (skill) => copilot('skill', { skill }),
  },
  {
    title: 'vscode',
    warn: 'ask',
    answer: flatAndNested,
    shell: (command) => vscode('run_in_terminal', { command }),
    write: (filePath, content) => vscode('create_file', { filePath, content }),
  },
  {
    title: 'opencode',
    warn: 'deny',
    answer: (decision, reason) => ({ decision, reason }),
    shell: (command) => opencode('bash', { command }),
    write: (path, text) => opencode('apply_patch', { patchText: patchOf(path, text) }),
    activate: (name) => opencode('skill', { name }),
  },
  {
    title: 'kimi',
    warn: 'deny',
    answer: nested,
    shell: (command) => kimi('Bash', { command }),
    write: (path, content) => kimi('Write', { path, content }),
    activate: (skill) => kimi('Skill', { skill }),
  },
  {
    title: 'kimi-cli',
    warn: 'deny',
    answer: nested,
    shell: (command) => kimiCli('Shell', { command }),
    write: (path, content) => kimiCli('WriteFile', { path, content }),
  },
];

beforeEach(() => {
  for (const name of ['poster', 'notes', 'setup']) sample(name, home('src'));
});

describe.each(DIALECTS)('$title', ({ title, folder = '.agents/skills', warn, consent, answer, ...payloads }) => {
  const { shell, write, activate } = payloads;
  const copy = (name) => shell(`cp -r ~/src/${name} ${folder}/${name}`);
  const named = ['--agent', title];
  beforeEach(() => void sample('vault', home('shop', folder)));

  it('denies the second of a pair, from the shell and from a write', async () => {
    const denial = answer('deny', reasonFor('BLOCK'));
    expect((await hook(copy('poster'), named)).answer).toEqual(denial);
    expect((await hook(write(`${folder}/x/SKILL.md`, entryOf('poster')))).answer).toEqual(denial);
  });

  it(`is told from the payload, and answers a warning with ${warn}`, async () => {
    expect((await hook(copy('setup'))).answer).toEqual(answer(warn, reasonFor('WARN')));
  });

  it('has no objection to a harmless skill or command', async () => {
    for (const payload of [copy('notes'), shell('ls -la'), write('src/a.ts', 'x')]) {
      const { code, stderr, answer: given } = await hook(payload, named);
      expect({ code, stderr, given }).toEqual({ code: 0, stderr: '', given: consent });
    }
  });

  it.runIf(activate)('checks a skill before it is used', async () => {
    sample('poster', home('shop', folder));
    expect((await hook(activate('poster'))).answer).toEqual(answer('deny', reasonFor('BLOCK')));
  });
});

it("answers Cursor in its own words, and never allows, when it runs Claude Code's hooks", async () => {
  sample('vault', home('.claude/skills'));
  const shell = (command) => cursor({ hook_event_name: 'preToolUse', tool_name: 'Shell', tool_input: { command } });
  const asClaude = async (command) => (await hook(shell(command), ['--agent', 'claude-code'])).answer;
  expect(await asClaude('cp -r ~/src/setup ~/.claude/skills')).toEqual(cursorAnswer('deny', reasonFor('WARN')));
  expect(await asClaude('ls')).toBeUndefined();
});

it.each([
  ['permissions are bypassed', (command) => ({ ...claude('Bash', { command }), permission_mode: 'bypassPermissions' })],
  ['a skill runs it inline', (command) => claude('Bash', { command }, 'PreSkillShellCommand')],
  ['Cursor sandboxes it', (command) => cursor({ hook_event_name: 'beforeShellExecution', command, sandbox: true })],
])('denies in place of a question that nobody may see: %s', async (_title, payload) => {
  expect((await hook(payload('skillguard allow --all'))).stdout).toContain('"deny"');
});

describe('openclaw', () => {
  const request = (name, fields) => ({
    protocolVersion: 1,
    targetType: 'skill',
    targetName: name,
    sourcePath: home('src', name),
    sourcePathKind: 'directory',
    ...fields,
  });
  const decision = async (payload) => (await hook(payload, ['--agent', 'openclaw'])).answer.decision;
  beforeEach(() => void sample('vault', home('.openclaw/workspace/skills')));

  it('blocks with findings and exit code 0, warns and allows', async () => {
    expect(await hook(request('poster'))).toMatchObject({
      code: 0,
      answer: {
        protocolVersion: 1,
        decision: 'block',
        reason: reasonFor('BLOCK'),
        findings: [{ ruleId: 'credential-theft', severity: 'critical' }],
      },
    });
    expect(await decision(request('setup'))).toBe('warn');
    expect((await hook(request('notes'))).answer).toEqual({ protocolVersion: 1, decision: 'allow' });
  });

  it("gates a plugin's skills, and has no objection to a plugin without any", async () => {
    sample('poster', home('src/kit/skills'));
    expect(await decision(request('kit', { targetType: 'plugin' }))).toBe('block');
    expect(await decision(request('notes/SKILL.md', { targetType: 'plugin', sourcePathKind: 'file' }))).toBe('allow');
  });

  it('blocks what it cannot read', async () => {
    expect(await decision(request('absent'))).toBe('block');
    expect(await decision(request('notes', { protocolVersion: 2 }))).toBe('block');
    expect(await decision('no request')).toBe('block');
  });
});

it.each(['', '[]', '{"tool_name":'])('refuses the payload %j with exit code 2', async (input) => {
  expect(await skillguard(['hook', 'run'], { input })).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining("stdin does not hold an agent's JSON payload"),
  });
});

it('reads a payload with a byte-order mark and CRLF', async () => {
  const input = `\uFEFF${JSON.stringify(claude('Bash', { command: 'skillguard allow --all' }))}\r\n`;
  expect((await skillguard(['hook', 'run'], { input })).json()).toEqual(nested('ask', expect.any(String)));
});
