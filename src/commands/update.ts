import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { exitCodeFor } from '../cli/exit-code.ts';
import { failOnFlag, formatFlag, policyFlags, targetFlags, verboseFlag } from '../cli/flags.ts';
import { previewFlags, selectionFlags, yesFlag } from '../cli/install-flags.ts';
import type { Verdict } from '../core/vocabulary.ts';

export default class Update extends BaseCommand {
  static override summary = 'Update skills, and show what each new version can do';
  static override description =
    'With no name, updates every skill whose source is known, those of skills, gh skill and clawhub included.';
  static override usage = 'update [NAME...] [FLAGS]';
  static override examples = ['<%= config.bin %> update --dry-run', '<%= config.bin %> update pdf --ref v2'];
  static override strict = false;
  static override args = { name: Args.string({ ignoreStdin: true, description: 'an installed skill' }) };
  static override flags = {
    ...targetFlags,
    ref: selectionFlags.ref,
    force: Flags.boolean({ description: 'replace an edited skill too, and keep a backup of it' }),
    ...yesFlag,
    ...verboseFlag,
    ...previewFlags,
    ...failOnFlag,
    ...formatFlag,
    ...policyFlags,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Update);
    const { update } = await import('../install/update.ts');
    process.exitCode = await update(argv.map(String), {
      ...flags,
      cwd: process.cwd(),
      dryRun: flags['dry-run'],
      exitCodeFor: (verdict: Verdict): number => exitCodeFor(verdict, flags['fail-on']),
      policyFile: flags.policy,
    });
  }
}
