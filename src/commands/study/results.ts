import { BaseCommand } from '../../cli/base-command.ts';
import { formatFlag } from '../../cli/flags.ts';
import { studyArg } from '../../cli/study-flags.ts';
import { safeJson } from '../../report/json.ts';

export default class StudyResults extends BaseCommand {
  static override summary = "Show a study's validity, its raters' agreement and its trials";
  static override examples = ['<%= config.bin %> study results my-study'];
  static override args = studyArg;
  static override flags = formatFlag;

  async run(): Promise<void> {
    const { args, flags } = await this.parse(StudyResults);
    const [{ Study }, { resultsOf }, { resultsText }] = await Promise.all([
      import('../../study/folder.ts'),
      import('../../study/results.ts'),
      import('../../study/text.ts'),
    ]);
    const study = new Study(args.study);
    const results = resultsOf(study.sample, study.ratings(), study.trials());
    this.log(flags.format === 'json' ? safeJson(results, 2) : resultsText(results));
  }
}
