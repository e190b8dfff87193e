import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expandPath } from '../agents/places.ts';
import { at, listAt, textAt, textsAt } from '../agents/values.ts';
import { shellQuote } from '../core/text.ts';
import { callPath } from './call-path.ts';
import { type Dialect, eventOf } from './dialects.ts';
import { type Effect, type FileEffect, UNSEEN } from './effects.ts';
import { patchEffects } from './patch.ts';
import { isInert } from './shell/inert.ts';
import { needsGate } from './watch.ts';

/** What the slow path is asked to decide. Plain data, since it crosses to a worker. */
export type Question =
  | { readonly kind: 'effects'; readonly effects: readonly Effect[] }
  | { readonly kind: 'activation'; readonly name: string }
  /** OpenClaw's install policy: a skill that is staged in a folder. */
  | { readonly kind: 'staged'; readonly payload: unknown }
  /** The tool has run, so whatever the user was asked, they agreed. */
  | { readonly kind: 'done' };

export interface Request {
  readonly question: Question;
  readonly agent: string;
  readonly cwd: string;
  readonly canAsk: boolean;
  /** The same before and after one tool call. Absent where no event follows. */
  readonly call?: string | undefined;
}

const SHELLS =
  /^(?:bash|shell|powershell|monitor|run_shell_command|run_in_terminal|runterminalcommand|exec(?:_command)?|shell_command)$/;
const PATH_KEYS = 'file_path filePath path notebook_path target_file';
const WRITERS = /write|edit|create|replace|insert|patch|delete/;

function firstText(value: unknown, keys: string): string | undefined {
  return keys
    .split(' ')
    .map((key) => textAt(value, key))
    .find((text) => text !== undefined);
}

function writeEffects(tool: string, input: unknown, cwd: string, inherited?: string): FileEffect[] {
  const locate = (path: string): string => expandPath(path, cwd);
  const patch = typeof input === 'string' ? input : firstText(input, 'input patch patchText command');
  if (tool.includes('patch') && patch !== undefined) return patchEffects(patch, locate);
  const given = firstText(input, PATH_KEYS) ?? inherited;
  const steps = [...listAt(input, 'edits'), ...listAt(input, 'replacements'), ...[at(input, 'edit') ?? []].flat()];
  if (steps.length > 0) return steps.flatMap((step) => writeEffects('edit', step, cwd, given));
  if (given === undefined || textAt(input, 'command') === 'view' || tool.includes('directory')) return [];
  const path = locate(given);
  if (tool.includes('delete')) return [{ kind: 'remove', path }];

  const whole = firstText(input, 'content contents file_text');
  const old = firstText(input, 'old_string oldString old_str old');
  const text = firstText(input, 'new_string newString new_str new insert_text');
  const afterLine = at(input, 'insert_line');
  if (old !== undefined) {
    const isAll = ['replace_all', 'replaceAll', 'allow_multiple'].some((key) => at(input, key) === true);
    const times = isAll || Number(at(input, 'expected_replacements')) > 1 ? 'all' : 'once';
    return [{ kind: 'edit', path, edit: { kind: 'replace', old, text: text ?? '', times } }];
  }
  if (typeof afterLine === 'number' && text !== undefined)
    return [{ kind: 'edit', path, edit: { kind: 'insert', afterLine, text } }];
  const kind = textAt(input, 'mode') === 'append' ? 'append' : 'put';
  return [{ kind, path, content: whole === undefined ? UNSEEN : { kind: 'text', text: whole } }];
}

async function effectsOf(tool: string, input: unknown, cwd: string): Promise<Effect[]> {
  if (!SHELLS.test(tool)) return WRITERS.test(tool) ? writeEffects(tool, input, cwd) : [];
  const command = firstText(input, 'command cmd') ?? textsAt(input, 'command').map(shellQuote).join(' ');
  const folder = expandPath(firstText(input, 'workdir dir_path directory working_directory cwd') || '.', cwd);
  if (isInert(command, folder)) return [];
  const { followCommand, followPowerShell } = await import('./shell/follow.ts');
  return tool === 'powershell' ? followPowerShell(command, folder) : followCommand(command, folder);
}

function toolInput(payload: unknown): unknown {
  const input = at(payload, 'tool_input') ?? at(payload, 'toolArgs') ?? payload;
  return typeof input === 'string' && input.startsWith('{') ? JSON.parse(input) : input;
}

/** What a payload asks of the gate, or nothing when it has no bearing on skills. */
export async function requestOf(payload: unknown, dialect: Dialect): Promise<Request | undefined> {
  const event = eventOf(payload);
  const cwd = resolve(textAt(payload, 'cwd') || (textsAt(payload, 'workspace_roots')[0] ?? '.'));
  const base = { agent: dialect.agent, cwd, canAsk: dialect.canAsk(payload) };
  if (dialect.agent === 'openclaw') return { ...base, question: { kind: 'staged', payload } };
  if (event === 'UserPromptExpansion') {
    return { ...base, question: { kind: 'activation', name: textAt(payload, 'command_name') ?? '' } };
  }

  const tool = event.endsWith('ShellExecution')
    ? 'shell'
    : (firstText(payload, 'tool_name toolName') ?? '').toLowerCase();
  const input = toolInput(payload);
  const call = JSON.stringify([
    firstText(payload, 'session_id sessionId conversation_id'),
    firstText(payload, 'tool_use_id tool_call_id'),
    tool,
    firstText(input, `command cmd skill name ${PATH_KEYS}`) ?? input,
  ]);
  if (/^(?:post|after)|\.after$/i.test(event) || at(payload, 'toolResult') !== undefined) {
    const hasRun = (textAt(payload, 'toolResult', 'resultType') ?? 'success') === 'success';
    return hasRun && existsSync(callPath(call)) ? { ...base, call, question: { kind: 'done' } } : undefined;
  }
  if (/^(?:activate_)?skill$/.test(tool)) {
    return { ...base, call, question: { kind: 'activation', name: firstText(input, 'skill name command') ?? '' } };
  }
  const effects = await effectsOf(tool, input, cwd);
  return needsGate(effects, cwd) ? { ...base, call, question: { kind: 'effects', effects } } : undefined;
}
