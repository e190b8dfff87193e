import { existsSync } from 'node:fs';
import { UserError } from '../core/errors.ts';
import { didYouMean } from '../core/near.ts';
import type { Agent } from './agent.ts';
import { claudeCode } from './known/claude-code.ts';
import { codex } from './known/codex.ts';
import { copilot } from './known/copilot.ts';
import { cursor } from './known/cursor.ts';
import { geminiCli } from './known/gemini-cli.ts';
import { kimi, kimiCli } from './known/kimi.ts';
import { openclaw } from './known/openclaw.ts';
import { opencode } from './known/opencode.ts';
import { tabled, universal } from './known/table.ts';

export const AGENTS: readonly Agent[] = [
  claudeCode,
  openclaw,
  codex,
  geminiCli,
  cursor,
  copilot,
  opencode,
  kimi,
  kimiCli,
  ...tabled,
  universal,
];

export function findAgent(name: string): Agent | undefined {
  const wanted = name.trim().toLowerCase().replaceAll(/[ _]+/g, '-');
  return AGENTS.find(({ id, aliases }) => id === wanted || aliases?.includes(wanted));
}

export function agentNamed(name: string): Agent {
  const agent = findAgent(name);
  if (agent) return agent;
  const ids = AGENTS.map(({ id }) => id);
  const hint = `${didYouMean(name.toLowerCase(), ids)}Known agents: ${ids.join(', ')}.`;
  throw new UserError(`There is no agent named ${name}.`, hint);
}

export function presentAgents(): Agent[] {
  return AGENTS.filter((agent) => agent.homes().some(existsSync));
}

/** The named agent; else the only one on the machine; else Claude Code, when it is there or none is. */
export function chooseAgent(name: string | undefined): Agent {
  if (name !== undefined) return agentNamed(name);
  const present = presentAgents();
  if (present.length === 0 || present.includes(claudeCode)) return claudeCode;
  if (present.length === 1 && present[0]) return present[0];
  throw new UserError(
    'Several agents are on this machine.',
    `Choose one with --agent: ${present.map(({ id }) => id).join(', ')}.`,
  );
}

/** The arguments that start an agent with a prompt, or undefined when it takes none in that mode. */
export function launchArguments({ launch }: Agent, prompt: string | undefined, print: boolean): string[] | undefined {
  if (prompt === undefined) return print ? undefined : [];
  const before = print ? launch?.print : launch?.interactive;
  // A leading space keeps a prompt that starts with a dash from being read as an option.
  return before && [...before, prompt.startsWith('-') ? ` ${prompt}` : prompt];
}
