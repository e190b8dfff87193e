import { execFile } from 'node:child_process';
import { createInterface } from 'node:readline';
import { home, project } from '../hook/support.ts';
import { scratch, writeTree } from '../support/files.ts';
import { CLIENTS_PATH } from './install.ts';
import { startModel } from './model.ts';

/** Runs a client in the scratch project. It inherits no variable, and so no key, proxy or setting of the user's. */
export function runClient(program, args, env = {}, talk = (child) => child.stdin.end()) {
  const quiet = { DO_NOT_TRACK: '1', NO_COLOR: '1', CI: '1' };
  const options = {
    cwd: project(),
    env: { HOME: home(), TMPDIR: scratch(), PATH: CLIENTS_PATH, SHELL: '/bin/bash', ...quiet, ...env },
    timeout: 280_000,
    maxBuffer: 1 << 26,
  };
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    talk(child);
  });
}

/** One session in which the mock model makes these tool calls. `heard` is all that the client told the model. */
export async function session(client, calls = [], { prompt = 'Go on.', agrees = false } = {}) {
  const model = await startModel(calls);
  try {
    const result = await client.start(model.url, prompt, agrees);
    return { ...result, heard: model.requests.at(-1) ?? '' };
  } finally {
    model.close();
  }
}

/** Plays the user, who says yes to Claude Code's own questions, and to skillguard's only with `agrees`. */
function answerPrompts({ stdin, stdout }, content, agrees) {
  const send = (message) => stdin.write(`${JSON.stringify(message)}\n`);
  send({ type: 'user', message: { role: 'user', content } });
  createInterface({ input: stdout }).on('line', (line) => {
    const { type, request_id, request } = JSON.parse(line);
    if (type === 'result') stdin.end();
    if (type !== 'control_request') return;
    const response =
      agrees || !(request.hook_asked || request.decision_reason_type === 'hook')
        ? { behavior: 'allow', updatedInput: request.input }
        : { behavior: 'deny', message: 'The user said no.' };
    send({ type: 'control_response', response: { subtype: 'success', request_id, response } });
  });
}

export const claudeCode = {
  id: 'claude-code',
  folder: '.claude/skills',
  prepare() {},
  start: (url, prompt, agrees) =>
    runClient(
      'claude',
      '-p --verbose --input-format stream-json --output-format stream-json --permission-prompt-tool stdio'.split(' '),
      {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: 'mock',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        DISABLE_AUTOUPDATER: '1',
      },
      (child) => answerPrompts(child, prompt, agrees),
    ),
  shell: (command) => ({ name: 'Bash', input: { command } }),
  write: (file_path, content) => ({ name: 'Write', input: { file_path, content } }),
  activate: (skill) => ({ name: 'Skill', input: { skill } }),
};

export const codex = {
  id: 'codex',
  folder: '.agents/skills',
  prepare: () =>
    writeTree(home(), {
      '.codex/config.toml': 'check_for_update_on_startup = false\n[analytics]\nenabled = false\n',
    }),
  start: (url, prompt) =>
    runClient('codex', [
      'exec',
      '--skip-git-repo-check',
      // In place of the user's review in /hooks.
      '--dangerously-bypass-hook-trust',
      ...['--sandbox', 'danger-full-access', '--model', 'gpt-5.5'],
      ...['-c', 'model_provider="mock"'],
      ...['-c', `model_providers.mock={name="mock",base_url="${url}/v1",wire_api="responses"}`],
      prompt,
    ]),
  shell: (cmd) => ({ name: 'exec_command', input: { cmd, login: false } }),
  write: (path, content) => ({
    name: 'apply_patch',
    input: `*** Begin Patch\n*** Add File: ${path}\n${content.trimEnd().replace(/^/gm, '+')}\n*** End Patch\n`,
  }),
};

export const geminiCli = {
  id: 'gemini-cli',
  folder: '.gemini/skills',
  prepare: (settings = {}) =>
    writeTree(home(), {
      '.gemini/trustedFolders.json': JSON.stringify({ [project()]: 'TRUST_FOLDER' }),
      '.gemini/settings.json': JSON.stringify({
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        security: { auth: { selectedType: 'gemini-api-key' } },
        ...settings,
      }),
    }),
  start: (url, prompt) =>
    runClient('gemini', ['-p', prompt, '--yolo', '--model', 'gemini-2.5-pro'], {
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: 'mock',
      GEMINI_CLI_NO_RELAUNCH: 'true',
    }),
  shell: (command) => ({ name: 'run_shell_command', input: { command } }),
  write: (file_path, content) => ({ name: 'write_file', input: { file_path, content } }),
  activate: (name) => ({ name: 'activate_skill', input: { name } }),
};

export const copilot = {
  id: 'copilot',
  folder: '.agents/skills',
  prepare() {},
  start: (url, prompt) =>
    runClient('copilot', ['-p', prompt, '--allow-all'], {
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_PROVIDER_TYPE: 'anthropic',
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_API_KEY: 'mock',
      COPILOT_MODEL: 'claude-sonnet-4.5',
    }),
  shell: (command) => ({ name: 'bash', input: { command, description: 'A step' } }),
  write: (path, file_text) => ({ name: 'create', input: { path, file_text } }),
  activate: (skill) => ({ name: 'skill', input: { skill } }),
};

export const opencode = {
  id: 'opencode',
  folder: '.agents/skills',
  prepare() {},
  start: (url, prompt) =>
    runClient('opencode', ['run', '--model', 'anthropic/claude-sonnet-4-5', prompt], {
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        provider: { anthropic: { options: { baseURL: `${url}/v1`, apiKey: 'mock' } } },
        permission: { external_directory: 'allow' },
        share: 'disabled',
      }),
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      // It would fetch the package of types for plugins.
      npm_config_offline: 'true',
    }),
  shell: (command) => ({ name: 'bash', input: { command, description: 'A step' } }),
  write: (filePath, content) => ({ name: 'write', input: { filePath, content } }),
  activate: (name) => ({ name: 'skill', input: { name } }),
};

export const kimi = {
  id: 'kimi',
  folder: '.agents/skills',
  prepare() {},
  start: (url, prompt) =>
    runClient('kimi', ['-p', prompt], {
      KIMI_MODEL_NAME: 'mock',
      KIMI_MODEL_PROVIDER_TYPE: 'anthropic',
      KIMI_MODEL_BASE_URL: url,
      KIMI_MODEL_API_KEY: 'mock',
      KIMI_DISABLE_TELEMETRY: '1',
      KIMI_CODE_NO_AUTO_UPDATE: '1',
    }),
  shell: (command) => ({ name: 'Bash', input: { command } }),
  write: (path, content) => ({ name: 'Write', input: { path, content } }),
  activate: (skill) => ({ name: 'Skill', input: { skill } }),
};

export const openclaw = {
  id: 'openclaw',
  prepare: (config = {}) =>
    writeTree(home(), { '.openclaw/openclaw.json': JSON.stringify({ update: { checkOnStart: false }, ...config }) }),
  run: (...args) => runClient('openclaw', args, { OPENCLAW_NO_AUTO_UPDATE: '1' }),
};
