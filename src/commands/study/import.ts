import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../cli/base-command.ts';
import { studyArg } from '../../cli/study-flags.ts';
import { plural } from '../../core/text.ts';
import { RATER_KINDS } from '../../study/vocabulary.ts';

export default class StudyImport extends BaseCommand {
  static override summary = 'Add the ratings in filled forms to a study';
  static override description = 'A fault in any file imports nothing. Entries without a verdict are passed over.';
  static override usage = 'study import STUDY FILE... [FLAGS]';
  static override examples = ['<%= config.bin %> study import my-study to-rate/*.json --rater first --kind model'];
  static override strict = false;
  static override args = {
    ...studyArg,
    file: Args.string({ required: true, ignoreStdin: true, description: 'a .json file that `study export` wrote' }),
  };
  static override flags = {
    rater: Flags.string({ helpValue: 'NAME', description: 'the rater, in place of the name in the files' }),
    kind: Flags.option({ options: RATER_KINDS, description: 'who rated, where the files do not say' })(),
    replace: Flags.boolean({ description: "replace the rater's earlier ratings of the same units" }),
  };

  async run(): Promise<void> {
    const { args, argv, flags } = await this.parse(StudyImport);
    const [{ Study }, { importRatings }] = await Promise.all([
      import('../../study/folder.ts'),
      import('../../study/exchange.ts'),
    ]);
    const { imported, blank } = importRatings(new Study(args.study), argv.slice(1).map(String), flags);
    const skipped = blank > 0 ? ` ${plural(blank, 'entry has', 'entries have')} no verdict.` : '';
    this.log(`Imported ${plural(imported, 'rating')}.${skipped}`);
  }
}
