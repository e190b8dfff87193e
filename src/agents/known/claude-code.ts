import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { isWithin, realPath, upToRoot } from '../../core/paths.ts';
import type { Agent, Found, Root } from '../agent.ts';
import { readConfig, setting } from '../config.ts';
import { claudeHome } from '../homes.ts';
import { unshadowed } from '../identity.ts';
import { childrenOf, fromEnv } from '../places.ts';
import { pluginRoots } from '../plugins.ts';
import { at, entriesAt, textAt, textsAt } from '../values.ts';

const MANAGED =
  process.platform === 'darwin'
    ? '/Library/Application Support/ClaudeCode'
    : process.platform === 'win32'
      ? 'C:\\Program Files\\ClaudeCode'
      : '/etc/claude-code';
const MANIFEST = ['.claude-plugin/plugin.json'];

export const claudePlugins = (): string => fromEnv('CLAUDE_CODE_PLUGIN_CACHE_DIR', join(claudeHome(), 'plugins'));

function enabledPlugins(project: string, settings: readonly unknown[], notices: string[]): Root[] {
  const installed = readConfig(join(claudePlugins(), 'installed_plugins.json'), notices);
  const markets = readConfig(join(claudePlugins(), 'known_marketplaces.json'), notices);
  const ids = settings.flatMap((file) => entriesAt(file, 'enabledPlugins').flatMap(([id, on]) => (on ? [id] : [])));
  return [...new Set(ids)].flatMap((id) => {
    const [name = id, market = ''] = id.split('@');
    const listing = marketEntry(textAt(markets, market, 'installLocation'), name, notices);
    const folders = [at(installed, 'plugins', id)].flat().flatMap((record) => {
      const owner = textAt(record, 'projectPath');
      return owner && !isWithin(realPath(owner), project) ? [] : textsAt(record, 'installPath');
    });
    return folders.flatMap((folder) => pluginRoots(folder, MANIFEST, name, notices, listing));
  });
}

/** A marketplace's entry for a plugin, which may name its skills in place of a manifest. */
export function marketEntry(market: string | undefined, name: string, notices: string[]): unknown {
  const listing = market && readConfig(join(market, '.claude-plugin/marketplace.json'), notices);
  return [at(listing, 'plugins')].flat().find((entry) => textAt(entry, 'name') === name);
}

/** Claude Code stops at the repository's root, and outside a repository at the home folder. */
function projectChain(project: string): string[] {
  const chain = upToRoot(project);
  if (existsSync(join(chain.at(-1) ?? project, '.git'))) return chain;
  const home = realPath(homedir());
  for (let folder = project; folder !== home && dirname(folder) !== folder; folder = dirname(folder)) {
    if (folder !== project) chain.push(folder);
  }
  return chain;
}

export const claudeCode: Agent = {
  id: 'claude-code',
  title: 'Claude Code',
  aliases: ['claude'],
  launch: { command: 'claude', interactive: [], print: ['-p'] },
  homes: () => [claudeHome()],
  userFolder: () => join(claudeHome(), 'skills'),
  projectFolders: ['.claude/skills', '.claude/commands'],
  nested: { folders: ['.claude/skills'], depth: 1 },
  layout(project, notices) {
    const own = projectChain(project)
      .map((folder) => join(folder, '.claude'))
      .filter((folder) => realPath(folder) !== realPath(claudeHome()));
    const bases = [
      { path: join(MANAGED, '.claude'), scope: 'system' },
      { path: claudeHome(), scope: 'user' },
      ...own.map((path) => ({ path, scope: 'project' }) as const),
    ] as const;
    const read = (path: string): unknown => readConfig(path, notices);
    const trusted = [join(claudeHome(), 'settings.json'), join(MANAGED, 'managed-settings.json')].map(read);
    const local = own.flatMap((folder) => ['settings.json', 'settings.local.json'].map((n) => read(join(folder, n))));

    // A project's settings apply only where the session starts and only if they are valid, so they never hide a skill.
    const isOff = (name: string): boolean =>
      setting(trusted, 'skillOverrides', name) === 'off' &&
      local.every((file) => (at(file, 'skillOverrides', name) ?? 'off') === 'off');
    if (local.some((file) => entriesAt(file, 'skillOverrides').some(([, state]) => state === 'off'))) {
      notices.push("Skills that only the project's settings switch off are still counted.");
    }

    const skills = bases.map(({ path, scope }): Root => ({ path: join(path, 'skills'), scope }));
    const folderPlugins = skills
      .flatMap(({ path }) => childrenOf(path))
      .filter((folder) => existsSync(`${folder}/.claude-plugin`) && !existsSync(`${folder}/SKILL.md`))
      .flatMap((folder) => pluginRoots(folder, MANIFEST, folder.slice(dirname(folder).length + 1), notices));
    const nameOf = ({ root, folderName, entry }: Found): string | undefined =>
      root.plugin || !(entry.endsWith('SKILL.md') || dirname(entry) === root.path) ? undefined : folderName;
    return {
      roots: [
        ...skills,
        ...bases.map(({ path, scope }): Root => ({ path: join(path, 'commands'), scope, files: 'all', depth: 6 })),
        { path: join(claudeHome(), 'skills/synced'), scope: 'user', depth: 2 },
        ...enabledPlugins(project, [...trusted, ...local], notices),
        ...folderPlugins,
      ],
      select: (found) => unshadowed(found, nameOf).filter((skill) => !isOff(nameOf(skill) ?? '')),
    };
  },
};
