import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { policyFlags } from '../cli/flags.ts';

export default class Allow extends BaseCommand {
  static override summary = 'Record, list or revoke waivers';
  static override description =
    'A waiver covers one finding, one linked route, or one pattern in one set. It lapses when it expires or the behaviour changes.';
  static override usage = [
    'allow ID... --reason TEXT [FLAGS]',
    'allow --all --reason TEXT [FLAGS]',
    'allow --list',
    'allow --revoke ID...',
  ];
  static override examples = [
    '<%= config.bin %> allow 3f9a1c0e7b2d4a68 --reason "our own deploy script" --expires 90d',
    '<%= config.bin %> allow --all --reason "baseline"',
    '<%= config.bin %> allow --list',
    '<%= config.bin %> allow --revoke 3f9a1c0e7b2d4a68',
  ];
  static override strict = false;
  static override args = {
    id: Args.string({ ignoreStdin: true, description: 'an id that install, audit or scan showed' }),
  };
  static override flags = {
    reason: Flags.string({ helpValue: 'TEXT', description: 'why the risk is acceptable' }),
    expires: Flags.string({ helpValue: 'DATE', description: 'the last day (YYYY-MM-DD), or a number of days (30d)' }),
    all: Flags.boolean({ description: "waive all that today's audit shows", exclusive: ['list', 'revoke'] }),
    agent: Flags.string({ helpValue: 'NAME', description: "with --all, only this agent's set", exclusive: ['dir'] }),
    dir: Flags.string({
      helpValue: 'FOLDER',
      description: 'with --all, this folder as the set',
      multiple: true,
      multipleNonGreedy: true,
    }),
    print: Flags.boolean({
      description: 'print the waivers for a policy file, and record nothing',
      exclusive: ['list', 'revoke'],
    }),
    list: Flags.boolean({ description: 'list the waivers', exclusive: ['revoke'] }),
    revoke: Flags.boolean({ description: 'revoke the waivers with these ids' }),
    format: Flags.option({ options: ['text', 'json'] as const, default: 'text' as const, description: 'for --list' })(),
    ...policyFlags,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Allow);
    const ids = argv.map(String);
    const { recover } = await import('../install/change/recover.ts');
    await recover();
    const { grantWaivers, listWaivers, revokeWaivers } = await import('../cli/allow.ts');
    const options = { ...flags, cwd: process.cwd(), policyFile: flags.policy };
    if (flags.list) this.log(await listWaivers(options));
    else if (flags.revoke) this.log(await revokeWaivers(ids));
    else this.log(await grantWaivers(ids, options));
  }
}
