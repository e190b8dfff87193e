import { Args } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { policyFlags } from '../cli/flags.ts';

export default class Explain extends BaseCommand {
  static override summary = 'Describe a pattern, rule, capability, or something that a report showed';
  static override description = 'With no ID, lists what can be explained.';
  static override examples = [
    '<%= config.bin %> explain credential-theft',
    '<%= config.bin %> explain net_out',
    '<%= config.bin %> explain 3f9a1c0e7b2d4a68',
  ];
  static override args = {
    id: Args.string({ ignoreStdin: true, description: 'a name, or the id of a recent finding or route' }),
  };
  static override flags = policyFlags;

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Explain);
    const { explain } = await import('../cli/explain.ts');
    await explain(args.id, { cwd: process.cwd(), policyFile: flags.policy, profile: flags.profile });
  }
}
