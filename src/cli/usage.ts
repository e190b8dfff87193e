import { stripVTControlCharacters } from 'node:util';
import type { Command, Interfaces } from '@oclif/core';
import { UserError } from '../core/errors.ts';
import { didYouMean } from '../core/near.ts';

type Flags = Interfaces.FlagInput;
type Commands = Record<string, Pick<typeof Command, 'args'>>;

/** What other installers call our commands. */
const OTHER_NAMES = new Map([
  ['add', 'install'],
  ['check', 'audit'],
  ['ls', 'list'],
  ['rm', 'remove'],
  ['uninstall', 'remove'],
  ['upgrade', 'update'],
]);

function seeHelp(id: string): string {
  return `See: skillguard ${id.replaceAll(':', ' ')} --help`;
}

function choicesOf(flags: Flags, name: string): readonly string[] {
  const flag = flags[name];
  return (flag?.type === 'option' && flag.options) || [];
}

/** Takes `help` and `version` as commands, and throws for one that does not exist. Ids are as in `hook:install`. */
export function commandLine(args: readonly string[], commands: Commands): string[] {
  if (args[0] === 'help') return [...commandLine(args.slice(1), commands), '--help'];
  if (['version', '-v', '-V'].includes(args[0] ?? '')) return ['--version'];
  let topic: string[] = [];
  for (const word of args) {
    const below = Object.keys(commands)
      .map((id) => id.split(':'))
      .filter((words) => topic.every((known, at) => words[at] === known));
    const names = [...new Set(below.flatMap((words) => words[topic.length] ?? []))];
    if (names.length === 0 || ['--help', '-h', '--version'].includes(word)) break;
    if (!names.includes(word)) {
      const [said, help] = [[...topic, word].join(' '), ['skillguard', ...topic, '--help'].join(' ')];
      throw new UserError(
        word.startsWith('-') ? `${word} goes after a command.` : `There is no command named ${said}.`,
        `${didYouMean(OTHER_NAMES.get(said) ?? word, names)}${help} lists the commands.`,
      );
    }
    topic = [...topic, word];
  }
  // oclif would take the word for a subcommand.
  const [extra, command] = [args[topic.length], commands[topic.join(':')]];
  if (extra && !extra.startsWith('-') && command && Object.keys(command.args ?? {}).length === 0) {
    throw new UserError(`Unexpected argument: ${extra}`, seeHelp(topic.join(':')));
  }
  return [...args];
}

/** Reports print `WARN`, so people type `--fail-on WARN`. */
export function withChoicesInLowerCase(argv: readonly string[], flags: Flags): string[] {
  return argv.map((word, at) => {
    const [, name = '', value = ''] =
      /^--([\w-]+)=(.*)$/.exec(word) ?? /^--([\w-]+) (.*)$/.exec(`${argv[at - 1]} ${word}`) ?? [];
    return choicesOf(flags, name).includes(value.toLowerCase()) ? word.toLowerCase() : word;
  });
}

/** The parser's complaint, without the page of help that oclif would put after it. */
export function flagError({ message }: Error, id: string, flags: Flags): UserError {
  const complaint = message
    .replace(/\s*See more help with --help$/, '')
    .replace(/^The following errors? occurred:\s*/, '');
  const unknown = /^Nonexistent flags?: --([\w-]+)/.exec(complaint)?.[1] ?? '';
  const names = Object.keys(flags).map((name) => `--${name}`);
  const owner = Object.keys(flags).find((name) => choicesOf(flags, name).includes(unknown));
  const guess = owner ? `Did you mean --${owner} ${unknown}? ` : unknown && didYouMean(`--${unknown}`, names);
  return new UserError(stripVTControlCharacters(complaint), `${guess}${seeHelp(id)}`);
}
