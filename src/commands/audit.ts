import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { levelFlag, targetFlags } from '../cli/flags.ts';
import { reportFlags } from '../cli/report-flags.ts';

const FORMATS = ['text', 'json', 'sarif', 'html'] as const;

export default class Audit extends BaseCommand {
  static override summary = 'Check what installed skills can do together';
  static override description =
    'Checks the set of every agent found here. Given folders, all the skills under them are one set.';
  static override usage = 'audit [FOLDER...] [FLAGS]';
  static override examples = [
    '<%= config.bin %> audit',
    '<%= config.bin %> audit --agent claude-code --verbose',
    '<%= config.bin %> audit .claude/skills --output report.html',
  ];
  static override strict = false;
  static override args = { folder: Args.string({ ignoreStdin: true, description: 'a folder that holds skills' }) };
  static override flags = {
    agent: targetFlags.agent,
    dir: Flags.string({
      helpValue: 'FOLDER',
      description: 'the same as FOLDER',
      multiple: true,
      multipleNonGreedy: true,
    }),
    format: Flags.option({ options: FORMATS, description: 'the form of the report; text by default' })(),
    ...levelFlag,
    ...reportFlags,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Audit);
    const [{ reportOn }, { auditSets }] = await Promise.all([
      import('../cli/report-command.ts'),
      import('../cli/audit.ts'),
    ]);
    const folders = [...argv.map(String), ...(flags.dir ?? [])];
    await reportOn(flags, FORMATS, (gate) => auditSets(gate, folders, flags));
  }
}
