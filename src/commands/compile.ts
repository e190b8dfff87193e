import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { formatFlag, policyFlags } from '../cli/flags.ts';
import emitters from '../skill/emitters.static.ts';

export default class Compile extends BaseCommand {
  static override summary = 'Emit a skill with safety constraints, in the form that each agent prefers';
  static override description =
    'Given a folder of skills, compiles each and writes a routing manifest. With several targets, each gets a folder under --out.';
  static override usage = 'compile PATH --out FOLDER [FLAGS]';
  static override examples = [
    '<%= config.bin %> compile ./my-skill --target claude --out build',
    '<%= config.bin %> compile skills --target all --out build',
    '<%= config.bin %> compile skills --check',
  ];
  static override args = {
    path: Args.string({ required: true, ignoreStdin: true, description: 'a skill, or a folder that holds skills' }),
  };
  static override flags = {
    target: Flags.string({
      char: 't',
      helpValue: 'NAME',
      description: `${emitters.map(({ name }) => name).join(', ')} or all; can be repeated`,
      multiple: true,
      multipleNonGreedy: true,
      default: ['all'],
    }),
    out: Flags.string({ char: 'o', helpValue: 'FOLDER', description: 'where the compiled skills go' }),
    check: Flags.boolean({ description: 'give the diagnostics, and write no skill' }),
    strict: Flags.boolean({ description: 'let a warning stop a skill too' }),
    agent: Flags.string({
      helpValue: 'NAME',
      description: "take constraints from this agent's installed skills, not from each target's own",
      exclusive: ['dir', 'alone'],
    }),
    dir: Flags.string({
      helpValue: 'FOLDER',
      description: 'take them from the skills in this folder',
      exclusive: ['alone'],
    }),
    alone: Flags.boolean({ description: 'take none from installed skills, as for a skill that you publish' }),
    verbose: Flags.boolean({ char: 'v', description: 'show the notes and outputs of every skill in a folder' }),
    ...formatFlag,
    ...policyFlags,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Compile);
    process.exitCode = await (await import('../cli/compile.ts')).compilePath(args.path, flags);
  }
}
