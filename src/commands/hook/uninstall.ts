import { BaseCommand } from '../../cli/base-command.ts';
import { agentsFlag, dryRunFlag } from '../../cli/hook-flags.ts';

export default class HookUninstall extends BaseCommand {
  static override summary = "Take the hook out of the agents' configs";
  static override examples = ['<%= config.bin %> hook uninstall --agent claude-code'];
  static override flags = { ...agentsFlag, ...dryRunFlag };

  async run(): Promise<void> {
    const { flags } = await this.parse(HookUninstall);
    const { uninstallHooks } = await import('../../hook/setup/manage.ts');
    const say = (line: string): void => this.log(line);
    await uninstallHooks({ agents: flags.agent, dryRun: flags['dry-run'], cwd: process.cwd(), say });
  }
}
