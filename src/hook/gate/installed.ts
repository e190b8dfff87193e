import { existsSync } from 'node:fs';
import { basename, isAbsolute, join, relative, resolve } from 'node:path';
import type { Agent } from '../../agents/agent.ts';
import { readConfig } from '../../agents/config.ts';
import { claudePlugins, marketEntry } from '../../agents/known/claude-code.ts';
import { openclawWorkspace } from '../../agents/known/openclaw.ts';
import { listRoot } from '../../agents/listing.ts';
import { inHome } from '../../agents/places.ts';
import { pluginRoots } from '../../agents/plugins.ts';
import { agentNamed, findAgent } from '../../agents/registry.ts';
import { chooseTarget, targetAt, withPresent } from '../../agents/sets.ts';
import { entriesAt, textAt } from '../../agents/values.ts';
import { realPath } from '../../core/paths.ts';
import { readSkill } from '../../skill/read.ts';
import { folderName } from '../../sources/names.ts';
import { stageSource } from '../../sources/stage.ts';
import type { StagedSkill } from '../../sources/types.ts';
import type { InstallEffect, PluginEffect } from '../effects.ts';
import { overlap } from '../watch.ts';
import { type Arrivals, hasUnknown, originOfTree, skillFolders, skillOfTree } from './arrival.ts';
import { type Forecast, subtree } from './forecast.ts';

const SHARED = '.agents/skills';
const MANIFESTS = ['.claude-plugin/plugin.json', '.codex-plugin/plugin.json', 'plugin.json', 'openclaw.plugin.json'];

function ownFolder(agent: Agent, global: boolean, cwd: string): string {
  return global ? agent.userFolder() : join(cwd, agent.projectFolders[0]);
}

function foldersOf({ into, cwd }: InstallEffect, caller: Agent): string[] {
  switch (into.kind) {
    case 'folder':
      return [into.path];
    case 'agent':
      return [ownFolder(agentNamed(into.agent), into.global, cwd)];
    case 'workspace':
      return [join(existsSync(join(cwd, '.clawhub')) ? cwd : openclawWorkspace(into.worker), 'skills')];
    case 'linked': {
      const shared = into.global ? inHome(SHARED) : join(cwd, SHARED);
      const isNamed = into.agents.length > 0 && !into.agents.includes('*');
      const folders = (isNamed ? into.agents.map(findAgent) : withPresent(caller)).map((agent) =>
        agent && (agent.workspaces || !agent.projectFolders.includes(SHARED))
          ? ownFolder(agent, into.global, cwd)
          : shared,
      );
      // For several agents it keeps one copy in the shared folder, and links the others to it.
      return new Set(folders).size === 1 && isNamed ? folders : [...folders, shared];
    }
  }
}

type Staged = Pick<StagedSkill, 'skill' | 'name' | 'origin'>;

/** A local source that an earlier part of the same command makes or changes. */
async function foreseen(
  { source, skills = [] }: InstallEffect,
  forecast: Forecast,
  arrivals: Arrivals,
): Promise<Staged[]> {
  const tree = await forecast.at(realPath(source));
  const staged = skillFolders(tree).map((folder): Staged => {
    const content = subtree(tree, folder);
    const skill = skillOfTree(join(source, folder), content);
    return { skill, name: folderName(skill.name), origin: originOfTree(content) ?? skill.path };
  });
  arrivals.unseen ||= hasUnknown(tree) || staged.length === 0;
  const chosen = staged.filter(({ name }) => skills.includes(name));
  return skills.length > 0 && chosen.length >= skills.length ? chosen : staged;
}

export async function addInstalled(
  effect: InstallEffect,
  forecast: Forecast,
  caller: Agent,
  signal: AbortSignal,
  arrivals: Arrivals,
): Promise<void> {
  const { source, cwd, ref, skills, as } = effect;
  const isPending = isAbsolute(source) && forecast.effects.some(({ path }) => overlap(path, realPath(source)));
  const staged = isPending
    ? await foreseen(effect, forecast, arrivals)
    : (await stageSource(source, { cwd, ref, skills, signal })).skills;
  for (const root of new Set(foldersOf(effect, caller).map(realPath))) {
    const target = targetAt(root, cwd, caller);
    for (const { skill, name, origin } of staged) {
      arrivals.skills.push({ skill, origin, target, destination: join(root, (staged.length === 1 && as) || name) });
    }
  }
}

interface PluginOnDisk {
  readonly folder: string;
  readonly listing?: unknown;
  /** Where its copy would be. */
  readonly home: string;
}

/** A plugin whose files came with the marketplace that lists it. */
function inMarketplace(id: string): PluginOnDisk | undefined {
  const [name = '', wanted] = id.split('@');
  for (const [market, record] of entriesAt(readConfig(join(claudePlugins(), 'known_marketplaces.json'), []))) {
    const location = textAt(record, 'installLocation');
    const listing = (wanted ?? market) === market ? marketEntry(location, name, []) : undefined;
    const source = textAt(listing, 'source');
    if (!location || !source?.startsWith('.')) continue;
    const folder = resolve(location, source);
    const manifest = readConfig(join(folder, '.claude-plugin/plugin.json'), []);
    const version = textAt(manifest, 'version') ?? textAt(listing, 'version') ?? 'unknown';
    return { folder, listing, home: join(realPath(claudePlugins()), 'cache', market, name, version) };
  }
  return undefined;
}

export function addPlugin({ agent, source }: PluginEffect, cwd: string, arrivals: Arrivals): void {
  const plugin: PluginOnDisk | undefined = isAbsolute(source)
    ? { folder: source, home: realPath(source) }
    : agent === 'claude-code'
      ? inMarketplace(source)
      : undefined;
  if (!plugin || !existsSync(`${plugin.folder}/.`)) {
    arrivals.unseen = true;
    return;
  }
  const target = chooseTarget({ agent }, cwd);
  const roots = pluginRoots(plugin.folder, MANIFESTS, basename(plugin.folder), [], plugin.listing);
  for (const path of new Set(roots.flatMap((root) => listRoot(root, [])).map((found) => found.path))) {
    const destination = join(plugin.home, relative(plugin.folder, path));
    arrivals.skills.push({ skill: readSkill(path), origin: realPath(path), destination, target });
  }
}
