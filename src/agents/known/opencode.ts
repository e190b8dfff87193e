import { join } from 'node:path';
import { upToRoot } from '../../core/paths.ts';
import type { Agent, Root } from '../agent.ts';
import { readConfig } from '../config.ts';
import { opencodeHome } from '../homes.ts';
import { certainName } from '../identity.ts';
import { expandPath, fromEnv, inHome } from '../places.ts';
import { at, entriesAt, textsAt } from '../values.ts';

const DEPTH = 32;

const isSet = (variable: string): boolean => /^(?:1|true)$/i.test(process.env[variable] ?? '');

function matches(pattern: string, name: string): boolean {
  return pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name;
}

/** Same-named skills overwrite each other in no fixed order, so all of them count. */
export const opencode: Agent = {
  id: 'opencode',
  title: 'OpenCode',
  launch: { command: 'opencode', interactive: ['--prompt'], print: ['run'] },
  homes: () => [opencodeHome(), inHome('.opencode')],
  userFolder: () => join(opencodeHome(), 'skills'),
  projectFolders: ['.opencode/skills', '.opencode/skill', '.agents/skills', '.claude/skills'],
  layout(project, notices) {
    const chain = upToRoot(project);
    const userDirs = [opencodeHome(), inHome('.opencode'), fromEnv('OPENCODE_CONFIG_DIR', opencodeHome())];
    const projectDirs = chain.map((folder) => join(folder, '.opencode'));
    const configsIn = (folders: readonly string[]): unknown[] =>
      [...new Set(folders)].flatMap((folder) =>
        ['opencode.json', 'opencode.jsonc'].map((name) => readConfig(join(folder, name), notices)),
      );
    const named = process.env.OPENCODE_CONFIG ? [readConfig(process.env.OPENCODE_CONFIG, notices)] : [];
    const user = [...configsIn(userDirs), ...named];
    const local = configsIn([...chain, ...projectDirs]);
    if ([...user, ...local].some((config) => textsAt(config, 'skills', 'urls').length > 0)) {
      notices.push('OpenCode downloads the skills of skills.urls by itself; they are not checked.');
    }

    const withoutClaude = isSet('OPENCODE_DISABLE_CLAUDE_CODE') || isSet('OPENCODE_DISABLE_CLAUDE_CODE_SKILLS');
    const external = isSet('OPENCODE_DISABLE_EXTERNAL_SKILLS')
      ? []
      : ['.agents/skills', ...(withoutClaude ? [] : ['.claude/skills'])];
    const rootsOf = (scope: Root['scope'], bases: string[], dirs: string[], configs: unknown[]): Root[] =>
      [
        ...bases.flatMap((base) => external.map((name) => ({ path: join(base, name) }))),
        ...dirs.flatMap((dir) => ['skills', 'skill'].map((name) => ({ path: join(dir, name), skipsHidden: true }))),
        ...configs
          .flatMap((config) => textsAt(config, 'skills', 'paths'))
          .map((path) => ({ path: expandPath(path, project) })),
      ].map((root) => ({ ...root, scope, depth: DEPTH, self: true }));

    // A project's permissions can allow again what the user's deny.
    const overridden = local.some((config) => at(config, 'permission') !== undefined || at(config, 'agent'));
    const rules = overridden ? [] : user.flatMap((config) => entriesAt(config, 'permission', 'skill'));
    const isDenied = (name: string | undefined): boolean =>
      name !== undefined && rules.findLast(([pattern]) => matches(pattern, name))?.[1] === 'deny';
    return {
      roots: [...rootsOf('user', [inHome()], userDirs, user), ...rootsOf('project', chain, projectDirs, local)],
      select: (found) => (rules.length === 0 ? found : found.filter((skill) => !isDenied(certainName(skill)))),
    };
  },
};
