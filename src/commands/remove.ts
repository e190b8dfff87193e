import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { formatFlag, targetFlags } from '../cli/flags.ts';

export default class Remove extends BaseCommand {
  static override summary = 'Remove installed skills';
  static override description = 'Deletes only what skillguard installed and you have not edited.';
  static override usage = 'remove NAME... [FLAGS]';
  static override examples = ['<%= config.bin %> remove pdf', '<%= config.bin %> remove pdf --scope project --force'];
  static override strict = false;
  static override args = {
    name: Args.string({ required: true, ignoreStdin: true, description: 'an installed skill' }),
  };
  static override flags = {
    ...targetFlags,
    force: Flags.boolean({ description: 'also take a skill that you edited or another installed, and keep a backup' }),
    // Scripts pass it to every command that might ask. This one never does.
    yes: Flags.boolean({ char: 'y', hidden: true }),
    ...formatFlag,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Remove);
    const { remove } = await import('../install/remove.ts');
    await remove(argv.map(String), { ...flags, cwd: process.cwd() });
  }
}
