import { basename, dirname, join } from 'node:path';
import { realPath, upToRoot } from '../../core/paths.ts';
import type { Agent, Found, Root } from '../agent.ts';
import { readConfig } from '../config.ts';
import { codexHome } from '../homes.ts';
import { certainName } from '../identity.ts';
import { childrenOf, expandPath, inHome } from '../places.ts';
import { pluginRoots } from '../plugins.ts';
import { at, entriesAt, listAt, textAt } from '../values.ts';

const DEPTH = 6;

function enabledPlugins(configs: readonly unknown[], notices: string[]): Root[] {
  return configs
    .flatMap((config) => entriesAt(config, 'plugins'))
    .filter(([, plugin]) => at(plugin, 'enabled') !== false)
    .flatMap(([id]) => childrenOf(join(codexHome(), 'plugins/cache', ...id.split('@').reverse())))
    .flatMap((version) =>
      pluginRoots(
        version,
        ['.codex-plugin/plugin.json', '.claude-plugin/plugin.json'],
        basename(dirname(version)),
        notices,
      ),
    )
    .filter(({ files, depth }) => !files && depth !== 0)
    .map((root) => ({ ...root, depth: DEPTH }));
}

export const codex: Agent = {
  id: 'codex',
  title: 'Codex',
  launch: { command: 'codex', interactive: [], print: ['exec'] },
  homes: () => [codexHome()],
  userFolder: () => inHome('.agents/skills'),
  projectFolders: ['.agents/skills', '.codex/skills'],
  layout(project, notices) {
    const chain = upToRoot(project);
    const config = readConfig(join(codexHome(), 'config.toml'), notices);
    const local = chain.map((folder) => readConfig(join(folder, '.codex/config.toml'), notices));
    const root = (path: string, scope: Root['scope']): Root => ({
      path,
      scope,
      depth: DEPTH,
      self: true,
      skipsHidden: true,
    });
    const bundled = realPath(join(codexHome(), 'skills/.system'));
    const rules = listAt(config, 'skills', 'config');
    const names = (rule: unknown, skill: Found): boolean => {
      const path = textAt(rule, 'path');
      if (path !== undefined) return realPath(expandPath(path, codexHome())) === realPath(skill.entry);
      return !skill.root.plugin && textAt(rule, 'name') === (certainName(skill) ?? null);
    };
    const isOn = (skill: Found): boolean =>
      dirname(skill.path) === bundled && at(config, 'skills', 'bundled', 'enabled') === false
        ? false
        : at(
            rules.findLast((rule) => names(rule, skill)),
            'enabled',
          ) !== false;
    return {
      roots: [
        root(inHome('.agents/skills'), 'user'),
        root(bundled, 'system'),
        root(join(codexHome(), 'skills'), 'user'),
        ...chain.flatMap((folder) => this.projectFolders.map((name) => root(join(folder, name), 'project'))),
        root('/etc/codex/skills', 'system'),
        ...enabledPlugins([config, ...local], notices),
      ],
      select: (found) => found.filter(isOn),
    };
  },
};
