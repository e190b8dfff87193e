import { Flags } from '@oclif/core';
import { BaseCommand } from '../../cli/base-command.ts';
import { namesIn, studyArg } from '../../cli/study-flags.ts';
import { plural } from '../../core/text.ts';

export default class StudyReview extends BaseCommand {
  static override summary = 'Rate the sample yourself, at a terminal';
  static override description = 'Each rating is saved at once. Run it again with the same name to resume.';
  static override examples = ['<%= config.bin %> study review my-study --rater "$USER"'];
  static override args = studyArg;
  static override flags = {
    rater: Flags.string({ required: true, helpValue: 'NAME', description: 'your name in this study' }),
    'show-models': Flags.boolean({ description: "show the models' ratings, as the paper's review did" }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(StudyReview);
    const [{ Study }, { review }] = await Promise.all([
      import('../../study/folder.ts'),
      import('../../study/review.ts'),
    ]);
    const study = new Study(args.study);
    const [rater = ''] = namesIn('rater', [flags.rater]);
    const rated = await review(study, rater, flags['show-models']);
    const { length } = study.sample.units;
    this.log(
      `You have rated ${rated} of ${plural(length, 'unit')}.${rated < length ? ' Run this again to go on.' : ''}`,
    );
  }
}
