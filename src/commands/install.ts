import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { exitCodeFor } from '../cli/exit-code.ts';
import { failOnFlag, formatFlag, policyFlags, targetFlags, verboseFlag } from '../cli/flags.ts';
import { previewFlags, selectionFlags, yesFlag } from '../cli/install-flags.ts';
import { UserError } from '../core/errors.ts';
import type { Verdict } from '../core/vocabulary.ts';

export default class Install extends BaseCommand {
  static override summary = 'Install a skill, if it is safe beside those already there';
  static override description = "With no source, installs what the project's skillguard.lock.json pins.";
  static override usage = 'install [SOURCE] [FLAGS]';
  static override examples = [
    '<%= config.bin %> install ./my-skill',
    '<%= config.bin %> install anthropics/skills --skill pdf --scope project',
    '<%= config.bin %> install clawhub:@steipete/gifgrep --agent openclaw --dry-run',
  ];
  static override args = {
    source: Args.string({ ignoreStdin: true, description: 'a path, owner/repo, a URL or clawhub:SLUG' }),
  };
  static override flags = {
    ...targetFlags,
    ...selectionFlags,
    compile: Flags.boolean({ description: 'install the compiled form for the agent, with safety constraints' }),
    ...yesFlag,
    ...verboseFlag,
    ...previewFlags,
    ...failOnFlag,
    ...formatFlag,
    ...policyFlags,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Install);
    const options = {
      ...flags,
      cwd: process.cwd(),
      skills: flags.skill,
      dryRun: flags['dry-run'],
      exitCodeFor: (verdict: Verdict): number => exitCodeFor(verdict, flags['fail-on']),
      policyFile: flags.policy,
    };
    if (args.source !== undefined) {
      process.exitCode = await (await import('../install/install.ts')).install(args.source, options);
      return;
    }
    const needsSource = (['dir', 'skill', 'ref', 'as', 'compile'] as const).find((name) => flags[name] !== undefined);
    if (needsSource || flags.scope === 'user') {
      throw new UserError(
        `--${needsSource ?? 'scope user'} needs a source.`,
        "Without one, install restores the project's lock file.",
      );
    }
    process.exitCode = await (await import('../install/restore.ts')).restore(options);
  }
}
