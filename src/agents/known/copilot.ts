import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { upToRoot } from '../../core/paths.ts';
import type { Agent, Root } from '../agent.ts';
import { readConfig } from '../config.ts';
import { copilotHome } from '../homes.ts';
import { withoutNames } from '../identity.ts';
import { childrenOf, expandPath, inHome } from '../places.ts';
import { pluginRoots } from '../plugins.ts';
import { textsAt } from '../values.ts';

const DEPTH = 32;
const EDITOR_HOMES = ['.vscode', '.vscode-insiders', '.vscode-server'];
const MANIFESTS = ['.plugin/plugin.json', 'plugin.json', '.github/plugin/plugin.json', '.claude-plugin/plugin.json'];

/** The CLI and VS Code as one agent. They rank folders differently, so no skill counts as shadowed. */
export const copilot: Agent = {
  id: 'copilot',
  title: 'GitHub Copilot',
  aliases: ['github-copilot', 'copilot-cli', 'vscode'],
  launch: { command: 'copilot', interactive: ['-i'], print: ['-p'] },
  homes: () => [copilotHome()],
  userFolder: () => join(copilotHome(), 'skills'),
  projectFolders: ['.github/skills', '.agents/skills', '.claude/skills'],
  layout(project, notices) {
    const settings = readConfig(join(copilotHome(), 'settings.json'), notices);
    const extra = [...(process.env.COPILOT_SKILLS_DIRS?.split(',') ?? []), ...textsAt(settings, 'skillDirectories')];
    const hasEditor = EDITOR_HOMES.some((name) => existsSync(inHome(name)));
    const root = (path: string, scope: Root['scope']): Root => ({ path, scope, depth: DEPTH, skipsHidden: true });
    return {
      roots: [
        root(this.userFolder(), 'user'),
        root(inHome('.agents/skills'), 'user'),
        ...(hasEditor ? [{ path: inHome('.claude/skills'), scope: 'user' } as const] : []),
        ...upToRoot(project).flatMap((folder): Root[] => [
          ...this.projectFolders.map((name) => root(join(folder, name), 'project')),
          { path: join(folder, '.claude/commands'), scope: 'project', files: 'top' },
        ]),
        ...childrenOf(join(copilotHome(), 'installed-plugins'))
          .flatMap(childrenOf)
          .flatMap((folder) => pluginRoots(folder, MANIFESTS, basename(folder), notices)),
        ...extra
          .filter((path) => path.trim())
          .map((path): Root => ({ ...root(expandPath(path.trim(), project), 'user'), self: true })),
      ],
      select: (found) => withoutNames(found, textsAt(settings, 'disabledSkills')),
    };
  },
};
