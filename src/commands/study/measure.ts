import { Flags } from '@oclif/core';
import { BaseCommand } from '../../cli/base-command.ts';
import { formatFlag } from '../../cli/flags.ts';
import { folderArg } from '../../cli/study-flags.ts';
import { printable } from '../../core/text.ts';
import { safeJson } from '../../report/json.ts';

export default class StudyMeasure extends BaseCommand {
  static override summary = 'Count the skills that are flagged alone, and the risky pairs of the rest';
  static override description =
    "SkillReact's static benchmark, for each grade and for the default profile, with capability ablation and the prolific-author filter.";
  static override examples = ['<%= config.bin %> study measure ./registry --format json'];
  static override args = folderArg;
  static override flags = {
    ...formatFlag,
    prolific: Flags.integer({
      default: 5,
      min: 2,
      helpValue: 'N',
      description: 'the author filter leaves out authors of this many skills or more',
    }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(StudyMeasure);
    const [{ readCorpus }, { measure }, { measureText }] = await Promise.all([
      import('../../study/corpus.ts'),
      import('../../study/measure.ts'),
      import('../../study/text.ts'),
    ]);
    const corpus = await readCorpus(args.folder, (notice) => this.logToStderr(printable(notice)));
    const figures = measure(corpus, flags.prolific);
    this.log(flags.format === 'json' ? safeJson(figures, 2) : measureText(figures));
  }
}
