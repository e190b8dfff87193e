import { homedir } from 'node:os';
import { join } from 'node:path';
import { fromEnv, inConfigHome, inHome } from './places.ts';

// Apart from the agents' descriptions, because the hook's fast path needs these and must not load a config parser.

export const claudeHome = (): string => fromEnv('CLAUDE_CONFIG_DIR', inHome('.claude'));
export const codexHome = (): string => fromEnv('CODEX_HOME', inHome('.codex'));
export const copilotHome = (): string => fromEnv('COPILOT_HOME', inHome('.copilot'));
export const cursorHome = (): string => inHome('.cursor');
export const geminiUserHome = (): string => fromEnv('GEMINI_CLI_HOME', homedir());
export const geminiHome = (): string => join(geminiUserHome(), '.gemini');
export const kimiHome = (): string => fromEnv('KIMI_CODE_HOME', inHome('.kimi-code'));
export const kimiCliHome = (): string => fromEnv('KIMI_SHARE_DIR', inHome('.kimi'));
export const opencodeHome = (): string => inConfigHome('opencode');
export const openclawUserHome = (): string => fromEnv('OPENCLAW_HOME', homedir());
export const openclawConfig = (): string => fromEnv('OPENCLAW_CONFIG_PATH', join(openclawState(), 'openclaw.json'));

export function openclawState(): string {
  const profile = process.env.OPENCLAW_PROFILE;
  const name = profile && profile !== 'default' ? `.openclaw-${profile}` : '.openclaw';
  return fromEnv('OPENCLAW_STATE_DIR', join(openclawUserHome(), name));
}

export function agentHomes(): string[] {
  const homes = [claudeHome, codexHome, copilotHome, cursorHome, geminiHome, kimiHome, kimiCliHome, opencodeHome];
  return [...homes.map((home) => home()), openclawState(), inHome('.agents')];
}
