import { join } from 'node:path';
import {
  claudeHome,
  codexHome,
  copilotHome,
  cursorHome,
  geminiHome,
  kimiCliHome,
  kimiHome,
  openclawConfig,
  opencodeHome,
} from '../../agents/homes.ts';
import { isRecord, textsAt } from '../../agents/values.ts';
import { packagePath, realPath, stateHome } from '../../core/paths.ts';
import { shellQuote } from '../../core/text.ts';

/** Longer than the hook's own deadline. */
const TIMEOUT_SECONDS = 60;

/** A value to set at a key path, or with `list`, to add to the list there. */
export interface Addition {
  readonly keys: readonly string[];
  readonly value: unknown;
  readonly list?: boolean;
}

/** How the hook is registered with one agent: in a config that it shares with the user, or in a file of its own. */
export type Wiring = { readonly agent: string; file(): string } & (
  | { readonly format: 'json' | 'toml'; additions(): Addition[] }
  | { readonly format: 'own'; text(): string }
);

/** Our native modules are built for one Node, so the hook names the one that runs now. */
function hookProcess(agent: string): { command: string; args: string[]; env?: Record<string, string> } {
  return {
    command: realPath(process.execPath),
    args: [realPath(packagePath('bin/skillguard.cjs')), 'hook', 'run', '--agent', agent],
    // An editor does not inherit the shell's variables, and must still see the same policy and waivers.
    ...(process.env.SKILLGUARD_HOME && { env: { SKILLGUARD_HOME: stateHome() } }),
  };
}

function hookLine(agent: string): string {
  const { command, args, env = {} } = hookProcess(agent);
  if (process.platform === 'win32')
    return [command, ...args].map((word) => `"${word.replaceAll('\\', '/')}"`).join(' ');
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)}`);
  return [...variables, ...[command, ...args].map(shellQuote)].join(' ');
}

/** Whether a config's value is an entry that runs us, however it was registered. */
export function isOurEntry(value: unknown): value is Record<string, unknown> {
  const line = ['command', 'bash', 'args'].flatMap((key) => textsAt(value, key)).join(' ');
  return isRecord(value) && /skillguard(?:\.c(?:js|md))?["']? "?hook"? "?run\b/.test(line);
}

const onEvent = (event: string, value: object): Addition => ({ keys: ['hooks', event], value, list: true });

/** The nesting that Claude Code began and others took over. */
function group(event: string, agent: string, matcher: string | undefined, fields: object): Addition {
  return onEvent(event, {
    ...(matcher && { matcher }),
    hooks: [{ type: 'command', command: hookLine(agent), ...fields }],
  });
}

function claudeLike(agent: string, matcher: string): Addition[] {
  return [
    group('PreToolUse', agent, matcher, { timeout: TIMEOUT_SECONDS, onFailure: 'block' }),
    group('PostToolUse', agent, matcher, { timeout: TIMEOUT_SECONDS }),
  ];
}

function kimiWiring(agent: string, home: () => string, matcher: string): Wiring {
  return {
    agent,
    format: 'toml',
    file: () => join(home(), 'config.toml'),
    additions: () =>
      ['PreToolUse', 'PostToolUse'].map((event) => ({
        keys: ['hooks'],
        list: true,
        value: { event, matcher, command: hookLine(agent), timeout: TIMEOUT_SECONDS },
      })),
  };
}

function copilotFile(): string {
  const line = hookLine('copilot');
  const matcher = 'bash|powershell|create|edit|apply_patch|str_replace_editor|skill';
  const entries = [{ type: 'command', matcher, bash: line, powershell: `& ${line}`, timeoutSec: TIMEOUT_SECONDS }];
  return `${JSON.stringify({ version: 1, hooks: { preToolUse: entries, postToolUse: entries } }, null, 2)}\n`;
}

/** OpenCode has no command hooks. Its plugins refuse a tool call by throwing. */
function opencodePlugin(): string {
  return `// Written by \`skillguard hook install\`, and removed by \`skillguard hook uninstall\`.
import { execFile } from 'node:child_process';

const hook = ${JSON.stringify(hookProcess('opencode'))};

export const Skillguard = async ({ directory }) => {
  const ask = (event, { tool, sessionID, callID }, input) =>
    new Promise((resolve, reject) => {
      if (!/^(bash|write|edit|multiedit|apply_patch|patch|skill)$/.test(tool)) return resolve();
      const options = { env: { ...process.env, ...hook.env }, timeout: ${TIMEOUT_SECONDS * 1000} };
      const child = execFile(hook.command, hook.args, options, (error, answer) => {
        if (error) reject(new Error('skillguard did not answer. Run: skillguard hook status'));
        else if (answer) reject(new Error(JSON.parse(answer).reason));
        else resolve();
      });
      const ids = { session_id: sessionID, tool_use_id: callID };
      child.stdin.on('error', () => {});
      child.stdin.end(JSON.stringify({ hook_event_name: event, cwd: directory, tool_name: tool, tool_input: input, ...ids }));
    });
  return {
    'tool.execute.before': (call, { args }) => ask('tool.execute.before', call, args),
    'tool.execute.after': (call) => ask('tool.execute.after', call, call.args).catch(() => {}),
  };
};
`;
}

/** OpenClaw's policy process gets only the variables that are named. */
const OPENCLAW_VARIABLES = ['HOME', 'STATE_DIR', 'CONFIG_PATH', 'WORKSPACE_DIR', 'PROFILE', 'BUNDLED_SKILLS_DIR'];

export const WIRINGS: readonly Wiring[] = [
  {
    agent: 'claude-code',
    format: 'json',
    file: () => join(claudeHome(), 'settings.json'),
    additions: () => [
      ...claudeLike('claude-code', 'Bash|PowerShell|Monitor|Write|Edit|MultiEdit|NotebookEdit|Skill'),
      ...['UserPromptExpansion', 'PreSkillShellCommand'].map((event) =>
        group(event, 'claude-code', undefined, { timeout: TIMEOUT_SECONDS, onFailure: 'block' }),
      ),
    ],
  },
  {
    agent: 'openclaw',
    format: 'json',
    file: openclawConfig,
    additions() {
      const passEnv = ['HOME', 'PATH', 'SKILLGUARD_HOME', ...OPENCLAW_VARIABLES.map((name) => `OPENCLAW_${name}`)];
      const exec = { source: 'exec', ...hookProcess('openclaw'), timeoutMs: TIMEOUT_SECONDS * 1000, passEnv };
      return [{ keys: ['security', 'installPolicy'], value: { enabled: true, targets: ['skill', 'plugin'], exec } }];
    },
  },
  {
    agent: 'codex',
    format: 'json',
    file: () => join(codexHome(), 'hooks.json'),
    additions: () => claudeLike('codex', '^(Bash|apply_patch)$'),
  },
  {
    agent: 'gemini-cli',
    format: 'json',
    file: () => join(geminiHome(), 'settings.json'),
    additions: () =>
      ['BeforeTool', 'AfterTool'].map((event) =>
        group(event, 'gemini-cli', '^(run_shell_command|write_file|replace|activate_skill)$', {
          name: 'skillguard',
          timeout: TIMEOUT_SECONDS * 1000,
        }),
      ),
  },
  {
    agent: 'cursor',
    format: 'json',
    file: () => join(cursorHome(), 'hooks.json'),
    additions() {
      const entry = { command: hookLine('cursor'), timeout: TIMEOUT_SECONDS };
      const matcher = 'Write|Edit|StrReplace|ApplyPatch|Delete';
      return [
        { keys: ['version'], value: 1 },
        onEvent('beforeShellExecution', { ...entry, failClosed: true }),
        onEvent('afterShellExecution', entry),
        onEvent('preToolUse', { ...entry, matcher, failClosed: true }),
        onEvent('postToolUse', { ...entry, matcher }),
      ];
    },
  },
  { agent: 'copilot', format: 'own', file: () => join(copilotHome(), 'hooks/skillguard.json'), text: copilotFile },
  { agent: 'opencode', format: 'own', file: () => join(opencodeHome(), 'plugins/skillguard.js'), text: opencodePlugin },
  kimiWiring('kimi', kimiHome, '^(Bash|Write|Edit|Skill)$'),
  kimiWiring('kimi-cli', kimiCliHome, '^(Shell|WriteFile|StrReplaceFile)$'),
];
