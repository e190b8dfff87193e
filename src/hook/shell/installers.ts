import { basename, isAbsolute, join } from 'node:path';
import { codexHome } from '../../agents/homes.ts';
import { type Destination, type InstallEffect, isKnown, UNKNOWN, UNSEEN } from '../effects.ts';
import { readArguments } from './arguments.ts';
import { clone } from './git.ts';
import type { Invocation, Machine, Program } from './machine.ts';

/** With one of these set for the command alone, it would fetch from or install to somewhere else than we would look. */
const REDIRECTING =
  /^(?:HOME|GH_HOST|CLAWD?HUB_(?:REGISTRY|SITE)|CLAUDE_CONFIG_DIR|CODEX_HOME|GEMINI_CLI_HOME|OPENCLAW_\w+)$/;

const isPath = (source: string): boolean => /^(?:\.\.?(?:\/|$)|\/|[a-z]:[\\/])/i.test(source);

function unseen(machine: Machine): undefined {
  machine.effects.push({ kind: 'unseen' });
}

function install(machine: Machine, request: Omit<InstallEffect, 'kind' | 'cwd'>): undefined {
  const { cwd, variables } = machine.scope;
  const source = isPath(request.source) ? machine.path(request.source) : request.source;
  const effect: InstallEffect = { ...request, kind: 'install', source, cwd };
  const isRedirected = [...variables].some(([name, value]) => REDIRECTING.test(name) && value !== process.env[name]);
  machine.effects.push(isRedirected || JSON.stringify(effect).includes('\\u0000') ? { kind: 'unseen' } : effect);
}

function plugin(machine: Machine, agent: string, source: string | undefined): undefined {
  if (source === undefined) return;
  const place = isPath(source) ? machine.path(source) : source;
  machine.effects.push(
    isKnown(place) && !machine.hasChanged(place) ? { kind: 'plugin', agent, source: place } : { kind: 'unseen' },
  );
}

function skills({ machine, name, args }: Invocation): undefined {
  const words = name === 'add-skill' && args[0] !== 'add' ? ['add', ...args] : args;
  const { operands, has, values } = readArguments(words, {
    greedy: '-a --agent -s --skill --subagent',
    valued: '--metadata',
  });
  const [verb = '', source] = operands;
  if (/^(?:update|upgrade|check|experimental_install|(?:experimental_)?sync)$/.test(verb) || !isKnown(verb))
    return unseen(machine);
  if (!/^(?:add|a|install|i|use)$/.test(verb) || source === undefined || has('-l --list')) return;
  // This installer ignores `--skill=name`, and so takes every skill.
  const isAll = has('--all') || args.some((word) => word.startsWith('--skill='));
  const [, repository, skill] = /^(\w[\w-]*\/[^@#:]+)(?:@([^#]+))?$/.exec(source) ?? [];
  install(machine, {
    source: repository ? `github:${repository}` : source,
    skills: isAll ? [] : [...values('-s --skill'), ...(skill ? [skill] : [])],
    into: { kind: 'linked', agents: has('--all') ? [] : values('-a --agent'), global: has('-g --global') },
  });
}

const registrySource = (slug: string): string => (slug.includes(':') ? slug : `clawhub:${slug}`);

function clawhub({ machine, args }: Invocation): undefined {
  const { operands, has, value } = readArguments(args, { valued: '--workdir --dir --site --registry --version' });
  const [verb = '', slug] = operands[0] === 'skill' ? operands.slice(1) : operands;
  if (verb === 'update' || !isKnown(verb) || (verb === 'install' && has('--registry --site'))) return unseen(machine);
  if (verb !== 'install' || slug === undefined) return;
  const workdir = value('--workdir') ?? machine.variable('CLAWHUB_WORKDIR');
  const dir = value('--dir') ?? 'skills';
  const into: Destination =
    workdir !== undefined || has('--dir')
      ? { kind: 'folder', path: machine.path(isAbsolute(dir) ? dir : join(workdir ?? '.', dir)) }
      : { kind: 'workspace' };
  const as = /^@[\w.-]+\/[\w-][\w.-]*$/.test(slug) ? slug : undefined;
  install(machine, { source: registrySource(slug), ref: value('--version'), as, into });
}

function openclaw({ machine, args }: Invocation): undefined {
  const { operands, has, value } = readArguments(args, { valued: '--as --version --agent --profile --log-level' });
  const [topic = '', verb = '', source] = operands;
  const isSwitch =
    topic === 'config' && verb !== 'get' && /installPolicy|\bsecurity(?:$|\s|")/.test(operands.join(' '));
  if (isSwitch || has('--acknowledge-install-policy-warning')) machine.effects.push({ kind: 'approval' });
  if (!/^(?:skills|plugins)$/.test(topic)) return;
  if (verb === 'update' || (verb === 'install' && has('--profile --dev'))) return unseen(machine);
  if (verb !== 'install' || source === undefined) return;
  if (topic === 'plugins') return plugin(machine, 'openclaw', source);
  install(machine, {
    source: isPath(source) ? source : registrySource(source),
    ref: value('--version'),
    as: value('--as') && basename(value('--as') ?? ''),
    into: has('--global')
      ? { kind: 'agent', agent: 'openclaw', global: true }
      : { kind: 'workspace', worker: value('--agent') },
  });
}

function gh({ machine, args }: Invocation): undefined {
  const { operands, has, value } = readArguments(args, { valued: '--agent --scope --dir -D --pin' });
  const [topic = '', verb = '', source, wanted] = operands;
  if (topic === 'repo' && verb === 'clone' && source !== undefined) {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    const url = source.includes(':') ? source : `https://${machine.variable('GH_HOST') ?? 'github.com'}/${source}.git`;
    clone(machine, [url, ...args.slice(3, end), ...args.slice(end + 1)]);
  }
  if (verb === 'download') machine.put(value('-D --dir') ?? '.', UNSEEN);
  if (!/^skills?$/.test(topic)) return;
  if (verb === 'update' && !has('--dry-run')) return unseen(machine);
  if (!/^(?:install|add)$/.test(verb) || source === undefined) return;
  const [skill, version] = wanted?.split('@') ?? [];
  const dir = value('--dir');
  install(machine, {
    source: has('--from-local') ? machine.path(source) : source.includes(':') ? source : `github:${source}`,
    ref: value('--pin') ?? version,
    skills: skill ? [skill.replace(/\/SKILL\.md$/, '')] : [],
    into: dir
      ? { kind: 'folder', path: machine.path(dir) }
      : { kind: 'linked', agents: [value('--agent') ?? 'copilot'], global: value('--scope') === 'user' },
  });
}

function gemini({ machine, args }: Invocation): undefined {
  const { operands, value } = readArguments(args, { valued: '--scope --path --ref' });
  const [topic = '', verb = '', given] = operands;
  const source = given === undefined || given.includes(':') ? given : machine.path(given);
  if (/^extensions?$/.test(topic) && verb === 'update') return unseen(machine);
  if (!/^(?:install|link)$/.test(verb) || source === undefined) return;
  if (/^extensions?$/.test(topic)) return plugin(machine, 'gemini-cli', source);
  if (!/^skills?$/.test(topic)) return;
  const folder = value('--path');
  const into: Destination = { kind: 'agent', agent: 'gemini-cli', global: value('--scope') !== 'workspace' };
  if (folder && source.includes(':')) install(machine, { source, skills: [folder.replace(/\/$/, '')], into });
  else install(machine, { source: folder ? join(source, folder) : source, into });
}

function agentCli(agent: string): Program {
  return ({ machine, args }) => {
    const [topic = '', verb = '', source] = readArguments(args, { valued: '-s --scope --config -c' }).operands;
    if (/disableAllHooks|disable[ =](?:codex_)?hooks|hooks=false/.test(args.join(' ')))
      machine.effects.push({ kind: 'approval' });
    if (!/^(?:plugins?|skill)$/.test(topic)) return;
    if (/^(?:update|upgrade)$/.test(verb)) return unseen(machine);
    if (!/^(?:install|i|add)$/.test(verb) || source === undefined) return;
    if (topic !== 'skill') return plugin(machine, agent, source);
    install(machine, {
      source: source.includes(':') ? source : machine.path(source),
      into: { kind: 'agent', agent, global: true },
    });
  };
}

/** The script behind Codex's `$skill-installer`. */
function codexInstaller({ machine, args }: Invocation): undefined {
  const { value, values } = readArguments(args, {
    valued: '--repo --url --ref --dest --name --method',
    greedy: '--path',
  });
  const into: Destination = { kind: 'folder', path: machine.path(value('--dest') ?? join(codexHome(), 'skills')) };
  const url = value('--url');
  const shared = { ref: value('--ref'), as: value('--name') && basename(value('--name') ?? ''), into };
  if (url !== undefined) return install(machine, { ...shared, source: url, skills: values('--path') });
  for (const path of values('--path'))
    install(machine, { ...shared, source: `github:${value('--repo') ?? UNKNOWN}/${path}` });
}

/** skillguard gates its own installs, unless it is told to take the user's word or to look elsewhere. */
function skillguard({ machine, args }: Invocation): undefined {
  const { operands, has, value } = readArguments(args, {
    valued: '--policy --dir --profile --agent --scope --format --reason',
  });
  const [verb = '', action = ''] = operands.flatMap((word) => word.split(':'));
  if (has('-h --help') && !args.includes('--')) return;
  const isReading = /^(?:scan|audit|list|explain|catalog|study|compile)$/.test(verb);
  const decides =
    has('--policy --baseline') ||
    (verb !== 'remove' && has('-y --yes')) ||
    (verb === 'allow' && !has('--list --print')) ||
    (verb === 'hook' && /^(?:uninstall|run)$/.test(action) && !has('--dry-run')) ||
    (!isReading && (has('--dir') || (value('--profile') ?? 'strict') !== 'strict')) ||
    (!isReading && (!isKnown(args.join('')) || machine.variable('HOME') !== process.env.HOME));
  if (decides) machine.effects.push({ kind: 'approval' });
}

/** Asking an installer for its help installs nothing. */
function unlessHelp(program: Program): Program {
  return (call) =>
    /^(?:-h|--help)$/.test(call.args.at(-1) ?? '') && call.args.slice(0, -1).every((word) => /^[a-z]+$/.test(word))
      ? undefined
      : program(call);
}

/** Installers are many and new ones keep coming, but they spell their commands alike. */
export function looksLikeInstaller(name: string, args: readonly string[]): boolean {
  const words = [basename(name), ...readArguments(args).operands.slice(0, 2)].join(' ');
  return /^\S*skill\S* (?:install|add|update)\b|^skillx run|^\S+ (?:skills? (?:install|add)|(?:install|add) skill)$/.test(
    words,
  );
}

const THIRD_PARTY: readonly (readonly [string, Program])[] = [
  ['skills add-skill', skills],
  ['clawhub clawdhub', clawhub],
  ['openclaw', openclaw],
  ['gh', gh],
  ['gemini gemini-cli', gemini],
  ['claude claude-code', agentCli('claude-code')],
  ['codex', agentCli('codex')],
  ['copilot', agentCli('copilot')],
  ['install-skill-from-github', codexInstaller],
];

export const INSTALLERS: readonly (readonly [string, Program])[] = [
  ...THIRD_PARTY.map(([names, program]) => [names, unlessHelp(program)] as const),
  ['skillguard', skillguard],
];
