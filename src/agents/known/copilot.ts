import { basename, join } from 'node:path';
import type { Agent, Root } from '../agent.ts';
import { readConfig } from '../config.ts';
import { copilotHome } from '../homes.ts';
import { withoutNames } from '../identity.ts';
import { childrenOf, expandPath, inHome, upToRoot } from '../places.ts';
import { pluginRoots } from '../plugins.ts';
import { textsAt } from '../values.ts';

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
    const user = [this.userFolder(), inHome('.agents/skills'), inHome('.claude/skills')];
    return {
      roots: [
        ...user.map((path): Root => ({ path, scope: 'user' })),
        ...upToRoot(project).flatMap((folder): Root[] => [
          ...this.projectFolders.map((name): Root => ({ path: join(folder, name), scope: 'project' })),
          { path: join(folder, '.claude/commands'), scope: 'project', files: 'top' },
        ]),
        ...childrenOf(join(copilotHome(), 'installed-plugins'))
          .flatMap(childrenOf)
          .flatMap((folder) => pluginRoots(folder, MANIFESTS, basename(folder), notices)),
        ...extra
          .filter((path) => path.trim())
          .map((path): Root => ({ path: expandPath(path.trim(), project), scope: 'user', self: true })),
      ],
      select: (found) => withoutNames(found, textsAt(settings, 'disabledSkills')),
    };
  },
};
