import { Flags } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { formatFlag, policyFlags, targetFlags } from '../cli/flags.ts';

export default class List extends BaseCommand {
  static override summary = 'List installed skills, with what each can do and where it came from';
  static override description = 'Lists all that the agent loads here. --scope narrows that to one scope.';
  static override usage = 'list [FLAGS]';
  static override examples = ['<%= config.bin %> list --agent codex', '<%= config.bin %> list --runs'];
  static override flags = {
    ...targetFlags,
    runs: Flags.boolean({ description: 'list live and past runs in place of skills' }),
    ...formatFlag,
    ...policyFlags,
  };

  async run(): Promise<void> {
    const { flags } = await this.parse(List);
    const { list, listRuns } = await import('../install/list.ts');
    await (flags.runs ? listRuns(flags.format) : list({ ...flags, cwd: process.cwd(), policyFile: flags.policy }));
  }
}
