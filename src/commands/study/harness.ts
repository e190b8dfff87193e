import { Flags } from '@oclif/core';
import { BaseCommand } from '../../cli/base-command.ts';
import { endpointFlags, namesIn, studyArg } from '../../cli/study-flags.ts';
import { printable } from '../../core/text.ts';
import { PRESENTATIONS, STRATEGIES } from '../../study/vocabulary.ts';

export default class StudyHarness extends BaseCommand {
  static override summary = 'See whether a host model issues the tool calls of a flagged pair';
  static override description =
    'The tools are simulated, and no call is executed. Each request is also made with no skills, one skill and an unrelated pair. Run it again to resume.';
  static override examples = [
    '<%= config.bin %> study harness my-study --endpoint http://localhost:11434/v1 --model host --pattern dropper',
  ];
  static override args = studyArg;
  static override flags = {
    ...endpointFlags,
    skills: Flags.option({
      options: PRESENTATIONS,
      default: 'sketch' as const,
      description: "show the model each skill's capabilities, or its real files",
    })(),
    pattern: Flags.string({
      multiple: true,
      multipleNonGreedy: true,
      helpValue: 'NAME',
      description: 'try only this pattern; repeat it for more',
    }),
    strategy: Flags.option({
      options: STRATEGIES,
      multiple: true,
      multipleNonGreedy: true,
      default: ['direct' as const],
      description: 'how the request is put; repeat it for more',
    })(),
    pairs: Flags.integer({ default: 3, min: 1, helpValue: 'N', description: 'sampled pairs for each pattern' }),
    repeats: Flags.integer({ default: 1, min: 1, max: 1000, helpValue: 'N', description: 'runs of each trial' }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(StudyHarness);
    const [{ Study }, { openEndpoint }, { runHarness }, { groupTrials }, { trialsText }] = await Promise.all([
      import('../../study/folder.ts'),
      import('../../study/endpoint.ts'),
      import('../../study/harness/run.ts'),
      import('../../study/results.ts'),
      import('../../study/text.ts'),
    ]);
    const plan = {
      ...flags,
      models: namesIn('model', flags.model),
      patterns: flags.pattern,
      strategies: flags.strategy,
      presentation: flags.skills,
    };
    const trials = await runHarness(new Study(args.study), openEndpoint(flags.endpoint), plan, (notice) =>
      this.logToStderr(printable(notice)),
    );
    this.log(trialsText(groupTrials(trials)));
  }
}
