import { basename, join } from 'node:path';
import { projectRoot } from '../../core/paths.ts';
import type { Agent, Root } from '../agent.ts';
import { readConfig } from '../config.ts';
import { kimiCliHome, kimiHome } from '../homes.ts';
import { certainName, unshadowed } from '../identity.ts';
import { childrenOf, expandPath, inHome } from '../places.ts';
import { pluginRoots } from '../plugins.ts';
import { textsAt } from '../values.ts';

function rootsOf(agent: Agent, project: string, home: string, user: readonly string[], notices: string[]): Root[] {
  const top = projectRoot(project);
  const extra = textsAt(readConfig(join(home, 'config.toml'), notices), 'extra_skill_dirs');
  return [
    ...agent.projectFolders.map((name): Root => ({ path: join(top, name), scope: 'project', files: 'top' })),
    ...[...user, ...extra.map((path) => expandPath(path, top))].map(
      (path): Root => ({ path, scope: 'user', files: 'top' }),
    ),
  ];
}

export const kimi: Agent = {
  id: 'kimi',
  title: 'Kimi Code',
  aliases: ['kimi-code'],
  launch: { command: 'kimi', print: ['-p'] },
  homes: () => [kimiHome()],
  userFolder: () => join(kimiHome(), 'skills'),
  projectFolders: ['.kimi-code/skills', '.agents/skills'],
  layout(project, notices) {
    const own = rootsOf(this, project, kimiHome(), [this.userFolder(), inHome('.agents/skills')], notices);
    const plugins = childrenOf(join(kimiHome(), 'plugins/managed')).flatMap((folder) =>
      pluginRoots(folder, ['kimi.plugin.json', '.kimi-plugin/plugin.json'], basename(folder), notices),
    );
    return {
      roots: [...own.map((root) => ({ ...root, depth: 8 })), ...plugins],
      select: (found) => unshadowed(found, certainName),
    };
  },
};

/** The earlier Python client. Settings can narrow its folders, so none is sure to shadow another. */
export const kimiCli: Agent = {
  id: 'kimi-cli',
  title: 'Kimi CLI',
  launch: { command: 'kimi', print: ['--print', '-p'] },
  homes: () => [kimiCliHome()],
  userFolder: () => inHome('.kimi/skills'),
  projectFolders: ['.kimi/skills', '.claude/skills', '.codex/skills', '.agents/skills'],
  layout(project, notices) {
    const user = [...this.projectFolders, '.config/agents/skills'].map((name) => inHome(name));
    return { roots: rootsOf(this, project, kimiCliHome(), user, notices) };
  },
};
