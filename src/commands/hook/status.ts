import { BaseCommand } from '../../cli/base-command.ts';
import { formatFlag } from '../../cli/flags.ts';
import { agentsFlag } from '../../cli/hook-flags.ts';
import { safeJson } from '../../report/json.ts';

export default class HookStatus extends BaseCommand {
  static override summary = 'Prove that the hook answers, and name what is left to do';
  static override description =
    'Runs each registered command on a sample skill. Exits 1 when a hook does not answer, or none is installed.';
  static override examples = ['<%= config.bin %> hook status'];
  static override flags = {
    ...agentsFlag,
    ...formatFlag,
  };

  async run(): Promise<void> {
    const { flags } = await this.parse(HookStatus);
    const [{ chooseWirings }, { describeStatus, statusOf }] = await Promise.all([
      import('../../hook/setup/choice.ts'),
      import('../../hook/setup/status.ts'),
    ]);
    const hooks = chooseWirings(flags.agent).map((wiring) => statusOf(wiring, process.cwd()));
    if (flags.format === 'json') this.log(safeJson({ schemaVersion: 1, hooks }, 2));
    else this.log(hooks.map(describeStatus).join('\n') || 'No agent with hooks was found on this machine.');
    const expected = flags.agent ? hooks : hooks.filter(({ installed }) => installed);
    if (expected.length === 0 || expected.some(({ answers }) => !answers)) process.exitCode = 1;
  }
}
