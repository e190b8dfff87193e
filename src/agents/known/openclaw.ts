import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import JSON5 from 'json5';
import { isWithin, realPath } from '../../core/paths.ts';
import type { Agent, Found, Root } from '../agent.ts';
import { readConfig } from '../config.ts';
import { openclawConfig, openclawState, openclawUserHome } from '../homes.ts';
import { certainName, frontmatterText, unshadowed } from '../identity.ts';
import { childrenOf, expandPath, findProgram, fromEnv, inHome } from '../places.ts';
import { at, entriesAt, listAt, textAt, textsAt } from '../values.ts';

const DEPTH = 6;

interface Worker {
  readonly id: string;
  readonly workspace: string;
  readonly allowed: unknown;
}

/** The configured agents, the default one first. */
function workersOf(config: unknown): [Worker, ...Worker[]] {
  const defaults = at(config, 'agents', 'defaults');
  const [first = ['main', {}], ...rest] = [
    ...entriesAt(config, 'agents', 'entries'),
    ...listAt(config, 'agents', 'list').map((entry): [string, unknown] => [textAt(entry, 'id') ?? 'main', entry]),
  ].sort(([, a], [, b]) => Number(at(b, 'default') === true) - Number(at(a, 'default') === true));
  const worker = ([id, entry]: [string, unknown], fallback: string): Worker => ({
    id,
    workspace: realPath(expandPath(textAt(entry, 'workspace') ?? fallback, '.', openclawUserHome())),
    allowed: at(entry, 'skills') ?? at(defaults, 'skills'),
  });
  const usual = textAt(defaults, 'workspace') ?? fromEnv('OPENCLAW_WORKSPACE_DIR', join(openclawState(), 'workspace'));
  return [worker(first, usual), ...rest.map((entry) => worker(entry, join(openclawState(), `workspace-${entry[0]}`)))];
}

export function openclawWorkspace(agentId: string | undefined): string {
  const workers = workersOf(readConfig(openclawConfig(), []));
  return (workers.find(({ id }) => id === agentId) ?? workers[0]).workspace;
}

/** Whether a skill that ships with OpenClaw has what it requires. A user's skill counts either way. */
function isEligible({ entry, folderName }: Found, config: unknown): boolean {
  let metadata: unknown;
  try {
    metadata = at(
      JSON5.parse(
        frontmatterText(entry)
          .split(/^metadata:/m)[1]
          ?.split(/\n(?=\w)/)[0] ?? '',
      ),
      'openclaw',
    );
  } catch {
    return true;
  }
  const needs = (kind: string): string[] => textsAt(metadata, 'requires', kind);
  const own = at(config, 'skills', 'entries', textAt(metadata, 'skillKey') ?? folderName);
  const systems = textsAt(metadata, 'os');
  return (
    (systems.length === 0 || systems.includes(process.platform)) &&
    (at(metadata, 'always') === true ||
      (needs('bins').every(findProgram) &&
        (needs('anyBins').length === 0 || needs('anyBins').some(findProgram)) &&
        needs('env').every((name) => process.env[name] || at(own, 'env', name) || at(own, 'apiKey')) &&
        needs('config').every((path) => at(config, ...path.split('.')))))
  );
}

function pluginFolders(homes: readonly string[], config: unknown, notices: string[]): string[] {
  if (at(config, 'plugins', 'enabled') === false) return [];
  const named = textsAt(config, 'plugins', 'load', 'paths').map((path) => expandPath(path, '.', openclawUserHome()));
  return [...homes.flatMap(childrenOf), ...named].flatMap((folder) => {
    const manifest = readConfig(join(folder, 'openclaw.plugin.json'), notices);
    const isOff = at(config, 'plugins', 'entries', textAt(manifest, 'id') ?? '', 'enabled') === false;
    return isOff ? [] : textsAt(manifest, 'skills').map((path) => resolve(folder, path));
  });
}

/** The skills folders of those plugins in OpenClaw's own package that are on. */
function shippedPluginFolders(shipped: string, config: unknown, notices: string[]): string[] {
  if (at(config, 'plugins', 'enabled') === false) return [];
  return childrenOf(join(shipped, 'dist/extensions'))
    .map((folder) => join(folder, 'skills'))
    .filter(existsSync)
    .filter((folder) => {
      const manifest = readConfig(join(folder, '../openclaw.plugin.json'), notices);
      const chosen = at(config, 'plugins', 'entries', textAt(manifest, 'id') ?? '', 'enabled');
      return (chosen ?? at(manifest, 'enabledByDefault')) === true;
    });
}

export const openclaw: Agent = {
  id: 'openclaw',
  title: 'OpenClaw',
  launch: { command: 'openclaw', print: ['agent', '--local', '--agent', 'main', '--message'] },
  homes: () => [openclawState(), openclawConfig()],
  userFolder: () => join(openclawState(), 'skills'),
  projectFolders: ['skills', '.agents/skills'],
  workspaces() {
    const [first, ...rest] = workersOf(readConfig(openclawConfig(), []));
    return [first.workspace, ...rest.map(({ workspace }) => workspace)];
  },
  layout(workspace, notices) {
    const config = readConfig(openclawConfig(), notices);
    const workers = workersOf(config).filter((worker) => worker.workspace === workspace);
    const program = findProgram('openclaw');
    const shipped = program && dirname(program);
    const bundled = fromEnv('OPENCLAW_BUNDLED_SKILLS_DIR', shipped ? join(shipped, 'skills') : '');
    const custodian = textAt(config, 'agents', 'defaults', 'systemAgent', 'agentId') ?? workersOf(config)[0].id;
    const isCustodian = workers.some(({ id }) => id === custodian);
    const pathsAt = (key: string): string[] =>
      textsAt(config, 'skills', 'load', key).map((path) => realPath(expandPath(path, '.', openclawUserHome())));
    const isDefaultState = realPath(openclawState()) === realPath(join(openclawUserHome(), '.openclaw'));
    const pluginHomes = [join(workspace, '.openclaw/extensions'), join(openclawState(), 'extensions')];
    const folders: [Root['scope'], readonly string[]][] = [
      ['project', this.projectFolders.map((name) => join(workspace, name))],
      ['user', [...(isDefaultState ? [inHome('.agents/skills')] : []), this.userFolder()]],
      ['user', workers.map(({ id }) => join(openclawState(), 'agents', id, 'agent/workshop-skills'))],
      ['system', bundled ? [bundled] : []],
      ['system', shipped && isCustodian ? [join(shipped, 'custodian-skills')] : []],
      ['user', pathsAt('extraDirs')],
      ['plugin', shipped ? shippedPluginFolders(shipped, config, notices) : []],
      ['plugin', pluginFolders(pluginHomes, config, notices)],
    ];

    const off = entriesAt(config, 'skills', 'entries').filter(([, entry]) => at(entry, 'enabled') === false);
    const isListed = workers.length > 0 && workers.every(({ allowed }) => Array.isArray(allowed));
    const allowBundled = textsAt(config, 'skills', 'allowBundled');
    const isOn = (skill: Found): boolean => {
      if (skill.root.scope === 'system') {
        const isAllowed = allowBundled.length === 0 || allowBundled.includes(skill.folderName);
        if (!isAllowed || !isEligible(skill, config)) return false;
      }
      const name = off.length > 0 || isListed ? certainName(skill) : undefined;
      if (name === undefined) return true;
      if (isListed && !workers.some(({ allowed }) => textsAt(allowed).includes(name))) return false;
      const key = /^\s*(?:.*[{,]\s*)?"?skillKey"?:\s*"?([\w.-]+)/m.exec(frontmatterText(skill.entry))?.[1] ?? name;
      return !off.some(([disabled]) => disabled === key);
    };
    // A workspace refuses links that leave its skills folder.
    const linkTargets = pathsAt('allowSymlinkTargets');
    const isReached = ({ root, entry }: Found): boolean =>
      root.scope !== 'project' || [root.path, ...linkTargets].some((folder) => isWithin(folder, realPath(entry)));
    return {
      roots: folders.flatMap(([scope, paths]) =>
        paths.map((path) => ({ path, scope, depth: DEPTH, self: true, skipsHidden: true })),
      ),
      select: (found) => unshadowed(found.filter(isReached), certainName).filter(isOn),
    };
  },
};
