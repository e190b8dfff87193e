import { existsSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { agentHomes, openclawConfig } from '../agents/homes.ts';
import { expandPath } from '../agents/places.ts';
import { packagePath, realPath, stateHome } from '../core/paths.ts';
import { type Effect, type FileEffect, isFileEffect } from './effects.ts';

// Cheap tests that err towards yes. The slow path then asks the agents' descriptions.

const AGENT_FOLDER = String.raw`/\.(?:claude|agents?|codex|gemini|cursor|copilot|opencode|openclaw|kimi(?:-code)?)`;
const HOLDERS = '(?:skills?|commands|plugins?|extensions|hooks)';
const CONFIGS = String.raw`(?:settings(?:\.local)?\.json|hooks\.json|config\.(?:toml|json)|openclaw\.json|\.env)`;
const IN_AGENT_FOLDER = new RegExp(`^(?:/?$|/${HOLDERS}(?:/|$)|/${CONFIGS}$)`, 'i');
const AGENT_PATH = new RegExp(`${AGENT_FOLDER}(?=/|$)`, 'gi');
const SKILLS_PATH = /\/(?:\.[\w-]+|\.[\w-]+\/[\w-]+|workspace)\/(?:workshop-)?skills?(?:\/|$)/i;
const OUR_PATH = /\/(?:\.skillguard|etc\/skillguard|programdata\/skillguard)(?:\/|$)|\/skillguard\.yaml$/i;

const LINKED = ['skills', 'commands', 'settings.json', 'hooks.json', 'config.toml', 'openclaw.json'];
const PACKAGE = packagePath();

const slashed = (path: string): string => path.replaceAll(sep, '/');

/** Using a skill means naming its files. */
function namesInstalledSkill(word: string, cwd: string): boolean {
  const folder = /^.*?\/skills\/\w[\w.-]*/
    .exec(word)?.[0]
    .replace(/^\$\{\w+:-/, '')
    .replace(/^\$\{?HOME\}?/, '~');
  return folder !== undefined && !/skill\.md|\/\.\./i.test(word) && existsSync(`${expandPath(folder, cwd)}/SKILL.md`);
}

/** Whether text names a skills folder or an installer, so that what cannot be followed in it deserves a question. */
export function mentionsSkills(text: string, cwd: string): boolean {
  if (!/skill|claw|commands/i.test(text)) return false;
  const plain = text
    .replace(/["']/g, '')
    .replaceAll('\\', '/')
    .replace(/[^\s=(),;]+/g, (word) => (namesInstalledSkill(word, cwd) ? '' : word));
  return /(?:\.\w[\w-]{0,40}|agents|opencode|workspace|_HOME\}?|_DIR\}?)[/, ]+skills?\b|\.claude\/commands|clawd?hub +install|\bskills?(?:@\S{1,40})? +(?:add|install)\b|add-skill/i.test(
    plain,
  );
}

export function mentionsGate(text: string): boolean {
  return /\.skillguard\b|SKILLGUARD_HOME|skillguard\.yaml|skillguard\S{0,20}\W{1,9}(?:allow|hook\W+uninstall|.{0,200}\W-(?:y|-yes|-policy|-dir|-baseline))\b|disableAllHooks|installPolicy|\.(?:claude|gemini|codex|cursor|openclaw)\W+(?:settings|hooks|openclaw)\./.test(
    text,
  );
}

/** For absolute, normal paths; cheaper than `isWithin`. */
export function holds(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function overlap(first: string, second: string): boolean {
  return holds(first, second) || holds(second, first);
}

/** Our state, our policies and our own code. */
export function isOurs(path: string, real: string = realPath(path)): boolean {
  const folders = [realPath(stateHome()), `${PACKAGE}${sep}dist`, `${PACKAGE}${sep}bin`];
  return OUR_PATH.test(slashed(path)) || real === PACKAGE || folders.some((ours) => holds(ours, real));
}

function isInAgentFolder(path: string, homes: readonly string[]): boolean {
  const text = slashed(path);
  return (
    SKILLS_PATH.test(text) ||
    [...text.matchAll(AGENT_PATH)].some((match) => IN_AGENT_FOLDER.test(text.slice(match.index + match[0].length))) ||
    homes.some((home) => holds(home, path) && IN_AGENT_FOLDER.test(text.slice(home.length))) ||
    path === openclawConfig()
  );
}

/** A dotfiles repository often holds the real copy of an agent's folder or config, under any name. */
function isBehindLink(real: string, homes: readonly string[]): boolean {
  return homes
    .filter(existsSync)
    .flatMap((home) => LINKED.map((name) => home + sep + name))
    .some((place) => existsSync(place) && holds(realPath(place), real));
}

export function isInSkill(path: string): boolean {
  if (basename(path).toLowerCase() === 'skill.md') return true;
  for (let folder = path; dirname(folder) !== folder; folder = dirname(folder)) {
    if (existsSync(`${folder}${sep}SKILL.md`)) return true;
  }
  return false;
}

export function isWatchedPath(path: string, cwd: string, real: string = realPath(path)): boolean {
  const homes = [...agentHomes(), `${cwd}${sep}.claude`, `${cwd}${sep}.agents`];
  return (
    isInAgentFolder(path, homes) ||
    (real !== path && isInAgentFolder(real, homes)) ||
    isOurs(path, real) ||
    isBehindLink(real, homes)
  );
}

/** A skill's scripts are often run from its folder, and leave their results there. */
function isOutputOfSkill(effect: FileEffect, real: string): boolean {
  if (!('content' in effect) || effect.content.kind !== 'unknown') return false;
  const isData = /\.(?:txt|log|out|err|[ct]sv|jsonl?)$/.test(real);
  const isConfig = /(?:hooks|plugin|mcp|package|settings|requirements)/.test(basename(real));
  return isData && !isConfig && isInSkill(real) && !isOurs(real, real);
}

export function isWatched(effect: FileEffect, cwd: string): boolean {
  const { path } = effect;
  const real = realPath(path);
  if (isOutputOfSkill(effect, real)) return false;
  if (isWatchedPath(path, cwd, real)) return true;
  if (effect.kind === 'remove') return false;
  if (isInSkill(real)) return true;
  if (effect.kind === 'edit' || (effect.kind !== 'link' && effect.content.kind === 'text')) return false;
  // A config can make any folder a skills folder.
  const source = effect.kind === 'link' ? effect.target : effect.content.kind === 'path' && effect.content.path;
  return /\/skills(?:\/|$)/.test(slashed(path)) || (source !== false && existsSync(join(source, 'SKILL.md')));
}

export function needsGate(effects: readonly Effect[], cwd: string): boolean {
  return effects.some((effect) => !isFileEffect(effect) || isWatched(effect, cwd));
}
