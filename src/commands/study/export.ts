import { Flags } from '@oclif/core';
import { BaseCommand } from '../../cli/base-command.ts';
import { studyArg } from '../../cli/study-flags.ts';
import { plural, printable } from '../../core/text.ts';

export default class StudyExport extends BaseCommand {
  static override summary = 'Write the sample as files for a rater, or the ratings as files to share';
  static override description =
    "Each batch is a Markdown file with the instructions and the units, and a form to fill in. It shows no one's ratings.";
  static override examples = [
    '<%= config.bin %> study export my-study --out to-rate',
    '<%= config.bin %> study export my-study --ratings --out ratings',
  ];
  static override args = studyArg;
  static override flags = {
    out: Flags.string({ required: true, helpValue: 'FOLDER', description: 'a new or empty folder' }),
    batch: Flags.integer({ default: 10, min: 1, helpValue: 'N', description: 'units in each file' }),
    ratings: Flags.boolean({ description: 'write the ratings given so far, a file for each rater' }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(StudyExport);
    const [{ Study }, { exportBatches, exportRatings }] = await Promise.all([
      import('../../study/folder.ts'),
      import('../../study/exchange.ts'),
    ]);
    const study = new Study(args.study);
    const written = flags.ratings
      ? `the ratings of ${plural(exportRatings(study, flags.out), 'rater')}`
      : plural(exportBatches(study, flags.out, flags.batch), 'batch', 'batches');
    this.log(`Wrote ${written} to ${printable(flags.out)}. \`study import\` reads the .json files.`);
  }
}
