import { dirname, join } from 'node:path';
import { isWithin, realPath } from '../../core/paths.ts';
import type { Agent, Root } from '../agent.ts';
import { readConfig } from '../config.ts';
import { geminiHome, geminiUserHome } from '../homes.ts';
import { certainName, unshadowed, withoutNames } from '../identity.ts';
import { childrenOf, findProgram } from '../places.ts';
import { at, entriesAt, textAt, textsAt } from '../values.ts';

/** The longest rule that covers the folder decides. */
function isTrusted(project: string, settings: unknown, notices: string[]): boolean {
  if (at(settings, 'security', 'folderTrust', 'enabled') === false) return true;
  const [rule] = entriesAt(readConfig(join(geminiHome(), 'trustedFolders.json'), notices))
    .filter(([path, level]) => isWithin(realPath(level === 'TRUST_PARENT' ? dirname(path) : path), project))
    .sort(([a], [b]) => b.length - a.length);
  return rule !== undefined && rule[1] !== 'DO_NOT_TRUST';
}

/** Each override is a path that ends in `*`, with `!` before it to switch the extension off; the last match wins. */
function isActive(overrides: readonly string[], project: string): boolean {
  const covers = (rule: string): boolean => isWithin(realPath(rule.replace(/^!|\*$/g, '')), project);
  return !overrides.findLast(covers)?.startsWith('!');
}

function extensionFolders(project: string, notices: string[]): string[] {
  const home = join(geminiHome(), 'extensions');
  const switches = readConfig(join(home, 'extension-enablement.json'), notices);
  return childrenOf(home).flatMap((folder) => {
    const install = readConfig(join(folder, '.gemini-extension-install.json'), notices);
    const content = (textAt(install, 'type') === 'link' && textAt(install, 'source')) || folder;
    const name = textAt(readConfig(join(content, 'gemini-extension.json'), notices), 'name');
    return name && isActive(textsAt(switches, name, 'overrides'), project) ? [join(content, 'skills')] : [];
  });
}

export const geminiCli: Agent = {
  id: 'gemini-cli',
  title: 'Gemini CLI',
  aliases: ['gemini'],
  launch: { command: 'gemini', interactive: ['-i'], print: ['-p'] },
  homes: () => [geminiHome()],
  userFolder: () => join(geminiHome(), 'skills'),
  projectFolders: ['.gemini/skills', '.agents/skills'],
  layout(project, notices) {
    const settings = readConfig(join(geminiHome(), 'settings.json'), notices);
    const local = readConfig(join(project, '.gemini/settings.json'), notices);
    const isOff = at(settings, 'skills', 'enabled') === false && at(local, 'skills', 'enabled') !== true;
    const conditional = !isTrusted(project, settings, notices);
    const program = findProgram('gemini');
    const both = (base: string): string[] => [join(base, '.agents/skills'), join(base, '.gemini/skills')];
    const roots: Root[] = [
      ...(project === realPath(geminiUserHome()) ? [] : both(project)).map(
        (path): Root => ({ path, scope: 'project', conditional }),
      ),
      ...both(geminiUserHome()).map((path): Root => ({ path, scope: 'user' })),
      ...extensionFolders(project, notices).map((path): Root => ({ path, scope: 'plugin' })),
      ...(program ? [{ path: join(dirname(program), 'builtin'), scope: 'system' } as const] : []),
    ];
    return {
      roots: roots.map((root) => ({ ...root, self: true, skipsHidden: true })),
      select: (found) =>
        isOff ? [] : withoutNames(unshadowed(found, certainName), textsAt(settings, 'skills', 'disabled')),
    };
  },
};
