import { basename, join } from 'node:path';
import { parseConfig } from '../../agents/config.ts';
import { at, entriesAt, isRecord } from '../../agents/values.ts';
import { realPath, stateHome } from '../../core/paths.ts';
import { decodeText } from '../../core/text.ts';
import { isOurEntry, WIRINGS } from '../setup/wirings.ts';
import { holds, isOurs, isWatchedPath } from '../watch.ts';
import type { Forecast, Tree } from './forecast.ts';

const CONFIG_NAME = /^(?:settings(?:\.local)?\.json|hooks\.json|config\.(?:toml|json)|openclaw\.json)$/;

/** Settings that switch hooks off, or change the state or the code that ours runs with. */
const SWITCHES = [
  ['disableAllHooks'],
  ['hooksConfig'],
  ['features', 'hooks'],
  ['features', 'codex_hooks'],
  ['hooks', 'state'],
  ['security', 'installPolicy'],
  ...['SKILLGUARD_HOME', 'HOME', 'NODE_OPTIONS'].map((name) => ['env', name]),
];

/** Our entries, each with the event and matcher that decide when it runs. */
function ourEntries(value: unknown, context = ''): string[] {
  if (isOurEntry(value)) return [`${context} ${JSON.stringify(Object.entries(value).sort())}`];
  if (Array.isArray(value)) return value.flatMap((item) => ourEntries(item, context));
  const matcher = isRecord(value) ? JSON.stringify(value.matcher) : '';
  return entriesAt(value).flatMap(([key, inner]) => ourEntries(inner, `${context} ${matcher} ${key}`));
}

function configIn(path: string, tree: Tree): unknown {
  const node = tree.get('');
  try {
    return node?.kind === 'file' ? parseConfig(path, decodeText(node.bytes)) : undefined;
  } catch {
    return undefined;
  }
}

async function weakens(forecast: Forecast, path: string): Promise<boolean> {
  const real = realPath(path);
  const [old, fresh] = [await forecast.at(real, 0), await forecast.at(real)];
  if (fresh.size > 0 && fresh.get('')?.kind !== 'file') return true;
  const [before, after] = [configIn(path, old), configIn(path, fresh)];
  const kept = ourEntries(after);
  const changes = (keys: string[]): boolean =>
    JSON.stringify(at(before, ...keys) || 0) !== JSON.stringify(at(after, ...keys) || 0);
  const turnsOff = (keys: string[]): boolean =>
    keys[0] === 'features' && at(after, ...keys) === false && at(before, ...keys) !== false;
  return (
    ourEntries(before).some((entry) => !kept.includes(entry)) ||
    SWITCHES.some((keys) => changes(keys) || turnsOff(keys))
  );
}

/** Whether the effects would change our state or policy, or take the hook out of an agent. */
export async function tampers(forecast: Forecast, cwd: string): Promise<boolean> {
  const wired = WIRINGS.map((wiring) => ({ path: wiring.file(), isWhole: wiring.format === 'own' }));
  const local = ['.claude/settings.json', '.claude/settings.local.json', '.gemini/settings.json', '.codex/config.toml'];
  const configs = [...wired, ...local.map((name) => ({ path: join(cwd, name), isWhole: false }))];
  for (const { path, spelt, kind } of forecast.effects) {
    if (kind === 'remove' && holds(path, realPath(stateHome()))) return true;
    if (!isWatchedPath(spelt, cwd)) continue;
    if (isOurs(spelt)) return true;
    if (CONFIG_NAME.test(basename(spelt)) && (await weakens(forecast, spelt))) return true;
    for (const config of configs) {
      if (!holds(path, realPath(config.path)) && !holds(spelt, config.path)) continue;
      const isTouched =
        config.isWhole && (path === realPath(config.path) || (await forecast.at(realPath(config.path), 0)).size > 0);
      if (isTouched || (kind === 'remove' && spelt === config.path && path !== realPath(spelt))) return true;
      if (await weakens(forecast, config.path)) return true;
    }
  }
  return false;
}
