import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readConfig } from '../../agents/config.ts';
import { codexHome } from '../../agents/homes.ts';
import { withTilde } from '../../agents/places.ts';
import { at, entriesAt, listAt, textsAt } from '../../agents/values.ts';
import { packagePath, realPath, upToRoot } from '../../core/paths.ts';
import { isOurEntry, type Wiring } from './wirings.ts';

/** Something that keeps a registered hook from running, and that only the user can put right. */
type Steps = (config: unknown, file: string, cwd: string) => (string | false)[];

/** The first of a path and its parents that others may write to. A sticky folder such as /tmp does not count. */
function openToOthers(path: string): string | undefined {
  const { mode } = statSync(path);
  if (mode & 0o022 && !(mode & 0o1000) && process.platform !== 'win32') return path;
  return dirname(path) === path ? undefined : openToOthers(dirname(path));
}

const STEPS: Readonly<Record<string, Steps>> = {
  'claude-code': (_config, file, cwd) =>
    [
      ...new Set([
        file,
        ...upToRoot(cwd).flatMap((folder) =>
          ['settings.json', 'settings.local.json'].map((name) => join(folder, '.claude', name)),
        ),
      ]),
    ].map(
      (path) =>
        at(readConfig(path, []), 'disableAllHooks') === true && `Remove disableAllHooks from ${withTilde(path)}.`,
    ),
  codex(hooks) {
    const config = readConfig(join(codexHome(), 'config.toml'), []);
    // Trust is kept under the entry's position in the file.
    const place = listAt(hooks, 'hooks', 'PreToolUse').findIndex((group) => listAt(group, 'hooks').some(isOurEntry));
    const isReviewed = entriesAt(config, 'hooks', 'state').some(
      ([key, state]) =>
        key.includes(`hooks.json:pre_tool_use:${place}:`) &&
        at(state, 'trusted_hash') &&
        at(state, 'enabled') !== false,
    );
    return [
      !isReviewed && 'Start Codex, open /hooks and trust the skillguard entries. Until then Codex does not run them.',
      at(config, 'features', 'hooks') === false && "Remove hooks = false from [features] in Codex's config.toml.",
    ];
  },
  'gemini-cli': (config, file) => [
    (at(config, 'hooksConfig', 'enabled') === false ||
      textsAt(config, 'hooksConfig', 'disabled').includes('skillguard')) &&
      `hooksConfig in ${withTilde(file)} switches the hook off. Remove that setting.`,
  ],
  openclaw: (config) => [
    at(config, 'security', 'installPolicy', 'enabled') === false && 'Set security.installPolicy.enabled to true.',
    ...[process.execPath, packagePath('bin/skillguard.cjs')].map((path) => {
      const open = openToOthers(realPath(path));
      return (
        open !== undefined && `OpenClaw refuses every install while others can write to ${open}. Run chmod go-w on it.`
      );
    }),
  ],
};

export function stepsLeft({ agent, file }: Wiring, cwd: string): string[] {
  const steps = STEPS[agent]?.(readConfig(file(), []), file(), cwd) ?? [];
  if (/[\\/]_npx[\\/]/.test(packagePath())) {
    steps.push("The hook names a copy in npx's cache, which npm may delete. Install skillguard, and run this again.");
  }
  return [...new Set(steps.filter((step) => step !== false))];
}
