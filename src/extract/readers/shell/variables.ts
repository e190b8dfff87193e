import {
  derived,
  type EnvFact,
  FROM_CALLER,
  HOLE,
  literal,
  resultOf,
  type Site,
  UNKNOWN,
  type Value,
} from '../../facts.ts';
import { isCallerVariable, isOwnFolderVariable } from './documentation.ts';
import type { Shell } from './types.ts';
import { list, siteAt } from './values.ts';

const PRESET = new Map(
  Object.entries({
    HOME: '~',
    USERPROFILE: '~',
    TMPDIR: '/tmp',
    TMP: '/tmp',
    TEMP: '/tmp',
    IFS: ' ',
    CLAUDE_PROJECT_DIR: '.',
    XDG_CONFIG_HOME: '~/.config',
    XDG_CACHE_HOME: '~/.cache',
    XDG_DATA_HOME: '~/.local/share',
    XDG_STATE_HOME: '~/.local/state',
    CODEX_HOME: '~/.codex',
  }).map(([name, text]) => [name, literal(text)]),
);

/** Set by the shell itself, not by the environment. */
const INTERNAL =
  /^(?:[#?$!_-]|RANDOM|SECONDS|LINENO|OPTIND|OLDPWD|PIPESTATUS|FUNCNAME|PPID|E?UID|COLUMNS|LINES|EPOCH\w+|BASH\w*|ZSH_\w+)$/;

/** Past this, a value that grows in a long script would be copied at every line. */
const MAX_SOURCES = 128;

export function readEnvironment(shell: Shell, name: Value, site: Site): Value {
  const fact: EnvFact = { kind: 'env', site, mode: 'read', name };
  shell.reading.emit(fact);
  return resultOf(fact);
}

function parameter({ parameters: { known, rest } }: Shell, name: string): Value {
  if (name === '@' || name === '*') return list(rest ? [...known, rest] : known);
  return known[Number(name) - 1] ?? rest ?? literal('');
}

export function lookUp(shell: Shell, name: string, position: number): Value {
  const set = shell.scope.get(name) ?? shell.environment.get(name) ?? PRESET.get(name);
  if (set) return set;
  if (name === '0' || name === 'BASH_SOURCE') return literal(`@self/${shell.source.site.file}`);
  if (/^(?:[@*]|\d+)$/.test(name)) return parameter(shell, name);
  if (name === 'PWD') return literal(shell.cwd);
  if (isOwnFolderVariable(name)) return literal('@self');
  if (INTERNAL.test(name)) return UNKNOWN;
  if (name === 'OPTARG' || name === 'ARGUMENTS' || (shell.documented && isCallerVariable(name))) return FROM_CALLER;
  // By convention a name in lower case is the script's own, set where we did not see it.
  if (/^[a-z_][a-z\d_]*$/.test(name) && !/token|secret|key|passw|proxy/.test(name)) return UNKNOWN;
  const value = readEnvironment(shell, literal(name), siteAt(shell, position));
  shell.environment.set(name, value);
  return value;
}

export function assign(shell: Shell, name: string, value: Value, site: Site): void {
  if (value.from.length <= MAX_SOURCES) {
    shell.scope.set(name, value);
    return;
  }
  const args = [derived(HOLE, [value])];
  const fact = {
    kind: 'command',
    site,
    program: 'echo',
    path: literal('echo'),
    args,
    wrappers: [],
    captured: true,
  } as const;
  shell.reading.emit(fact);
  shell.scope.set(name, { text: value.text, caller: value.caller, from: [fact] });
}

export function exportVariable(shell: Shell, name: string, value: Value, site: Site): void {
  shell.reading.emit({ kind: 'env', site, mode: 'write', name: literal(name), value });
}
