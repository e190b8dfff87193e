import { Flags } from '@oclif/core';
import { BaseCommand } from '../../cli/base-command.ts';
import { agentsFlag, dryRunFlag } from '../../cli/hook-flags.ts';

export default class HookInstall extends BaseCommand {
  static override summary = 'Put the gate inside the agents on this machine';
  static override description = "Adds the hook to each agent's user config, and leaves the rest of the file as it is.";
  static override examples = [
    '<%= config.bin %> hook install',
    '<%= config.bin %> hook install --agent codex --dry-run',
  ];
  static override flags = {
    ...agentsFlag,
    ...dryRunFlag,
    baseline: Flags.boolean({
      description: 'accept the skills that are installed now, short of a BLOCK',
      exclusive: ['dry-run'],
    }),
  };

  async run(): Promise<void> {
    const { flags } = await this.parse(HookInstall);
    const { installHooks } = await import('../../hook/setup/manage.ts');
    const say = (line: string): void => this.log(line);
    await installHooks({ agents: flags.agent, dryRun: flags['dry-run'], cwd: process.cwd(), say }, flags.baseline);
  }
}
