import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { reportFlags } from '../cli/report-flags.ts';

const FORMATS = ['text', 'json', 'sarif'] as const;

export default class Scan extends BaseCommand {
  static override summary = 'Label and check each skill under the paths, each on its own';
  static override description = 'To check skills against each other, use audit.';
  static override usage = 'scan PATH... [FLAGS]';
  static override examples = [
    '<%= config.bin %> scan ./my-skill',
    '<%= config.bin %> scan skills --fail-on warn --output skillguard.sarif',
  ];
  static override strict = false;
  static override args = {
    path: Args.string({ required: true, ignoreStdin: true, description: 'a skill, or a folder that holds skills' }),
  };
  static override flags = {
    format: Flags.option({ options: FORMATS, description: 'the form of the report; text by default' })(),
    ...reportFlags,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Scan);
    const [{ reportOn }, { scanPaths }] = await Promise.all([
      import('../cli/report-command.ts'),
      import('../cli/scan.ts'),
    ]);
    await reportOn(flags, FORMATS, (gate) => scanPaths(gate, argv.map(String)));
  }
}
