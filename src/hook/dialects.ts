import { at, textAt } from '../agents/values.ts';

export interface PolicyFinding {
  readonly ruleId: string;
  readonly severity: 'warn' | 'critical';
  readonly message: string;
}

export interface Objection {
  readonly action: 'ask' | 'deny';
  readonly reason: string;
  /** What to do when nobody can be asked here. */
  readonly remedy: string;
  readonly findings?: readonly PolicyFinding[];
}

/** One agent's way to hear a hook. */
export interface Dialect {
  readonly agent: string;
  canAsk(payload: unknown): boolean;
  /** The JSON for no objection; for most agents nothing, since an explicit allow skips the user's own prompt. */
  readonly consent?: object;
  object(action: Objection['action'], reason: string, event: string, findings: readonly PolicyFinding[]): object;
}

const never = (): boolean => false;

function nested(action: string, reason: string, event: string): object {
  if (event === 'UserPromptExpansion') return { decision: 'block', reason };
  const hookEventName = event === 'PreSkillShellCommand' ? event : 'PreToolUse';
  return { hookSpecificOutput: { hookEventName, permissionDecision: action, permissionDecisionReason: reason } };
}

const claudeCode: Dialect = {
  agent: 'claude-code',
  // Its other events take `ask` as a bare refusal. With prompts off, some versions take it as the user's yes.
  canAsk: (payload) =>
    !/^(?:UserPromptExpansion|PreSkillShellCommand)$/.test(eventOf(payload)) &&
    !/^(?:bypassPermissions|dontAsk)$/.test(textAt(payload, 'permission_mode') ?? ''),
  object: nested,
};

const DIALECTS: readonly Dialect[] = [
  claudeCode,
  // Codex counts `ask` as a failed hook.
  { agent: 'codex', canAsk: never, object: nested },
  { agent: 'kimi', canAsk: never, object: nested },
  { agent: 'kimi-cli', canAsk: never, object: nested },
  { agent: 'opencode', canAsk: never, object: (decision, reason) => ({ decision, reason }) },
  {
    agent: 'gemini-cli',
    // Its `ask` ends a headless session without a word, and no payload says which kind of session this is.
    canAsk: never,
    object: (decision, reason) => ({ decision, reason, systemMessage: reason }),
  },
  {
    agent: 'cursor',
    // A sandboxed command needs no approval, so a question about it may never be shown.
    canAsk: (payload) => eventOf(payload) === 'beforeShellExecution' && at(payload, 'sandbox') !== true,
    // Under failClosed, Cursor takes silence for a failure.
    consent: { permission: 'allow' },
    object: (permission, reason) => ({ permission, user_message: reason, agent_message: reason }),
  },
  {
    // The CLI reads the flat fields and VS Code the nested ones, from one config file.
    agent: 'copilot',
    canAsk: () => true,
    object: (action, reason, event) => ({
      permissionDecision: action,
      permissionDecisionReason: reason,
      ...nested(action, reason, event),
    }),
  },
  {
    agent: 'openclaw',
    canAsk: () => true,
    consent: { protocolVersion: 1, decision: 'allow' },
    object: (action, reason, _event, findings) => ({
      protocolVersion: 1,
      decision: action === 'ask' ? 'warn' : 'block',
      reason: reason.slice(0, 1000),
      findings,
    }),
  },
];

const ALIASES: Readonly<Record<string, string>> = {
  claude: 'claude-code',
  gemini: 'gemini-cli',
  'kimi-code': 'kimi',
  'github-copilot': 'copilot',
  'copilot-cli': 'copilot',
  vscode: 'copilot',
};

export function dialectNamed(name: string): Dialect | undefined {
  return DIALECTS.find(({ agent }) => agent === (ALIASES[name] ?? name));
}

export function eventOf(payload: unknown): string {
  return textAt(payload, 'hook_event_name') ?? textAt(payload, 'hookEventName') ?? '';
}

function senderOf(payload: unknown): string {
  const has = (key: string): boolean => at(payload, key) !== undefined;
  const event = eventOf(payload);
  const tool = textAt(payload, 'tool_name') ?? '';
  if (has('protocolVersion')) return 'openclaw';
  if (has('cursor_version') || /^(?:before|after)Shell|^(?:pre|post)ToolUse/.test(event)) return 'cursor';
  if (/^(?:Before|After)Tool$/.test(event)) return 'gemini-cli';
  if (event.startsWith('tool.execute')) return 'opencode';
  if (has('turn_id') || (tool === 'apply_patch' && !has('timestamp'))) return 'codex';
  if (has('client_type')) return 'kimi';
  if (/^(?:Shell|WriteFile|StrReplaceFile)$/.test(tool) || has('tool_call_id')) return 'kimi-cli';
  if (has('toolName') || has('hookEventName') || has('timestamp') || /^[a-z]+_[a-z]/.test(tool)) return 'copilot';
  return 'claude-code';
}

/** Cursor and Copilot also run the hooks in Claude Code's settings, so under that name the payload decides. */
export function dialectOf(payload: unknown, named: Dialect | undefined): Dialect {
  if (named && named !== claudeCode) return named;
  const sender = dialectNamed(senderOf(payload)) ?? claudeCode;
  if (!named) return sender;
  return sender.agent === 'cursor' || sender.agent === 'copilot' ? { ...sender, consent: undefined } : claudeCode;
}

/** What to print, which is nothing or one line of JSON. */
export function answerOf(dialect: Dialect, payload: unknown, objection: Objection | undefined): string {
  const event = eventOf(payload);
  if (!objection)
    return dialect.consent && !/^(?:post|after)/i.test(event) ? `${JSON.stringify(dialect.consent)}\n` : '';
  const asks = objection.action === 'ask' && dialect.canAsk(payload);
  const reason = asks ? objection.reason : `${objection.reason} ${objection.remedy}`;
  return `${JSON.stringify(dialect.object(asks ? 'ask' : 'deny', reason, event, objection.findings ?? []))}\n`;
}
