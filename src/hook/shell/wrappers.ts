import { readFileSync, statSync } from 'node:fs';
import { type Content, isKnown, UNKNOWN, UNSEEN } from '../effects.ts';
import { mentionsGate, mentionsSkills } from '../watch.ts';
import { readArguments } from './arguments.ts';
import { setParameters } from './builtins.ts';
import type { Invocation, Machine, Program } from './machine.ts';

const LONGEST_SCRIPT = 256 * 1024;

/** A program that runs the command in its operands, after `skipped` of its own. */
function wrapper(valued = '', skipped = 0): Program {
  return ({ machine, name, args, run }) => {
    const { operands, has, value } = readArguments(args, { valued, leading: true });
    if (name === 'command' && has('-v -V')) return { kind: 'text', text: `${operands[0]}\n` };
    const words = operands.slice(skipped);
    if (name === 'command' || name === 'builtin') return run(words);
    return machine.inSubshell((): Content => {
      if (name === 'env' && (has('-i') || /^(?:SKILLGUARD_)?HOME$/.test(value('-u --unset') ?? '')))
        machine.assign('HOME', UNKNOWN);
      if (name === 'env' && has('-C --chdir')) machine.scope.cwd = machine.path(value('-C --chdir') ?? '');
      if (name === 'env') words.unshift(...(value('-S --split-string')?.split(/\s+/) ?? []));
      for (let match = /^(\w+)=(.*)/s.exec(words[0] ?? ''); match; match = /^(\w+)=(.*)/s.exec(words[0] ?? '')) {
        machine.assign(match[1] ?? '', match[2] ?? '');
        words.shift();
      }
      return run(words);
    });
  };
}

function source({ machine, interpret }: Invocation, text: string): Content {
  if (text.replace(/\s/g, '') === UNKNOWN) machine.giveUp();
  // The parser gets a variable that nothing sets in place of each unknown part.
  return interpret(text.replaceAll(UNKNOWN, '${skillguard_unknown}'));
}

/** The text of a script, as this command line would leave it. */
export function scriptText(machine: Machine, content: Content): string | undefined {
  if (content.kind === 'text') return content.text;
  if (content.kind !== 'path' || !isKnown(content.path)) return undefined;
  const { path } = content;
  const written = machine.effects.findLast((effect) => effect.kind === 'put' && effect.path === path);
  if (written?.kind === 'put') return written.content.kind === 'text' ? written.content.text : undefined;
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LONGEST_SCRIPT ? readFileSync(path, 'utf8') : '';
  } catch {
    return undefined;
  }
}

/** Follows a script only when it shows an interest in skills, which keeps builds and tests on the fast path. */
export function runScript(call: Invocation, content: Content, words: readonly string[]): Content | undefined {
  const { machine } = call;
  const text = scriptText(machine, content);
  if (text === undefined) {
    if (content.kind === 'url' && /skill/i.test(content.url)) machine.effects.push({ kind: 'unseen' });
    else machine.giveUp();
    return undefined;
  }
  const whole = `${text} ${words.slice(1).join(' ')}`;
  if (content.kind !== 'text' && !mentionsSkills(whole, machine.scope.cwd) && !mentionsGate(whole)) return undefined;
  machine.text += `\n${text}`;
  setParameters(machine, words);
  machine.assign('BASH_SOURCE', words[0] ?? UNKNOWN);
  return source(call, text);
}

function shell(call: Invocation): Content | undefined {
  const { machine, name, args, input } = call;
  const { operands, has } = readArguments(args, { valued: '-o -O --rcfile', leading: true });
  const [first] = operands;
  if (has('-n')) return undefined;
  return machine.inSubshell(() => {
    if (has('-c')) {
      setParameters(machine, operands.slice(1));
      return source(call, first ?? '');
    }
    if (first === undefined || first === '-' || has('-s')) return runScript(call, input, [name, ...operands]);
    return runScript(call, { kind: 'path', path: machine.path(first) }, operands);
  });
}

/** npx and its like: the package's name, without a version, is the program. */
function packageRunner(call: Invocation): Content {
  const { operands, value } = readArguments(call.args, {
    valued: '-p --package -c --call --registry --cache --from --with -w --workspace',
    leading: true,
  });
  const script = value('-c --call');
  if (script !== undefined) return source(call, script);
  const [program = '', ...args] = operands;
  return call.run([program.replace(/^npm:|(?<=.)[@#][^/]*$/g, ''), ...(args[0] === '--' ? args.slice(1) : args)]);
}

function packageManager(call: Invocation): Content | undefined {
  const [verb = '', ...args] = readArguments(call.args, {
    valued: '-C --prefix --dir --filter',
    leading: true,
  }).operands;
  if (/^(?:exec|x|dlx)$/.test(verb)) return packageRunner({ ...call, args });
  const removes = /^(?:uninstall|remove|rm|un|unlink|r)$/.test(verb === 'global' ? (args[0] ?? '') : verb);
  if (removes && args.some((word) => /^skillguard(?:@|$)/.test(word))) {
    call.machine.effects.push({ kind: 'approval' });
  }
  // pnpm, yarn and bun run an installed program by its name.
  return call.name !== 'npm' && /^(?:skills|add-skill|clawd?hub|skillguard|openclaw)$/.test(verb)
    ? call.run([verb, ...args])
    : undefined;
}

function xargs({ args, input, run }: Invocation): undefined {
  const { operands, value } = readArguments(args, { valued: '-I -J -n -P -L -d -s -a -E', leading: true });
  const mark = value('-I -J');
  const items = input.kind === 'text' ? input.text.trim().split(/\s+/) : [UNKNOWN];
  if (!mark) run([...operands, ...items], UNSEEN);
  else
    for (const item of items)
      run(
        operands.map((word) => word.replaceAll(mark, item)),
        UNSEEN,
      );
}

function find({ machine, args, run }: Invocation): undefined {
  const found = `${args[0] ?? '.'}/${UNKNOWN}`;
  if (args.includes('-delete')) machine.remove(found);
  for (const [at, word] of args.entries()) {
    if (!/^-(?:exec|ok)(?:dir)?$/.test(word)) continue;
    const end = args.findIndex((last, index) => index > at && (last === ';' || last === '+'));
    run(args.slice(at + 1, end < 0 ? undefined : end).map((part) => part.replaceAll('{}', found)));
  }
}

/** Programs that give a command a terminal, at which an agent could answer our own prompt. */
function terminal(call: Invocation): undefined {
  const { machine, args, input } = call;
  if (/(?:^|[\s/])skillguard(?:\.cjs)?\s/.test(`${args.join(' ')} ${input.kind === 'text' ? input.text : ''}`)) {
    machine.effects.push({ kind: 'approval' });
  }
  const lines = args.filter((word) => /\s/.test(word));
  if (lines.length === 0) machine.giveUp();
  for (const line of lines) machine.inSubshell(() => source(call, line));
}

function fd({ args, run }: Invocation): undefined {
  const at = args.findIndex((word) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(word));
  if (at >= 0) run(args.slice(at + 1).map((word) => word.replace(/\{[/.]*\}/g, UNKNOWN)));
}

export const WRAPPERS: readonly (readonly [string, Program])[] = [
  ['sudo doas', wrapper('-u -g -h -p -C -D -U --user --group')],
  ['env', wrapper('-u --unset -C --chdir -S --split-string')],
  ['command builtin exec nohup time setsid caffeinate busybox corepack', wrapper()],
  ['nice ionice stdbuf', wrapper('-n -c -i -o -e')],
  ['timeout gtimeout flock', wrapper('-s --signal -k --kill-after -w', 1)],
  ['sh bash zsh dash ksh ash fish', shell],
  ['eval trap', (call) => source(call, call.name === 'trap' ? (call.args[0] ?? '') : call.args.join(' '))],
  ['source .', (call) => runScript(call, { kind: 'path', path: call.machine.path(call.args[0] ?? '') }, call.args)],
  ['pwsh powershell cmd', (call) => source(call, call.args.filter((word) => !/^[-/]\w+$/.test(word)).join(' '))],
  ['npx bunx pnpx uvx', packageRunner],
  ['npm pnpm yarn bun', packageManager],
  ['xargs', xargs],
  ['find', find],
  ['fd fdfind', fd],
  ['script expect unbuffer tmux screen su runuser', terminal],
];
