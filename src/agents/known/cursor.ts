import { basename, dirname, join } from 'node:path';
import { upToRoot } from '../../core/paths.ts';
import type { Agent, Root } from '../agent.ts';
import { cursorHome } from '../homes.ts';
import { childrenOf, inHome } from '../places.ts';
import { pluginRoots } from '../plugins.ts';

const DEPTH = 12;
const MANIFESTS = ['.cursor-plugin/plugin.json', '.claude-plugin/plugin.json', 'plugin.json'];

/** Cursor keeps no file that says which plugins are on, so every one on disk counts. */
function plugins(notices: string[]): Root[] {
  const cached = childrenOf(inHome('.cursor/plugins/cache')).flatMap(childrenOf).flatMap(childrenOf);
  return [
    ...childrenOf(inHome('.cursor/plugins/local')).map((path) => pluginRoots(path, MANIFESTS, basename(path), notices)),
    ...cached.map((path) => pluginRoots(path, MANIFESTS, basename(dirname(path)), notices)),
  ].flat();
}

export const cursor: Agent = {
  id: 'cursor',
  title: 'Cursor',
  homes: () => [cursorHome()],
  userFolder: () => inHome('.cursor/skills'),
  projectFolders: ['.cursor/skills', '.agents/skills', '.claude/skills', '.codex/skills'],
  nested: { folders: ['.cursor/skills', '.agents/skills'], depth: DEPTH },
  layout(project, notices) {
    const under = (base: string, scope: Root['scope']): Root[] =>
      this.projectFolders.map((name) => ({ path: join(base, name), scope, depth: DEPTH }));
    return {
      roots: [
        ...under(inHome(), 'user'),
        ...upToRoot(project).flatMap((folder) => under(folder, 'project')),
        ...plugins(notices),
      ],
    };
  },
};
