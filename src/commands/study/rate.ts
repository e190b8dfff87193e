import { BaseCommand } from '../../cli/base-command.ts';
import { endpointFlags, namesIn, studyArg } from '../../cli/study-flags.ts';
import { plural } from '../../core/text.ts';

export default class StudyRate extends BaseCommand {
  static override summary = 'Have models rate the sample';
  static override description =
    'Sends each unit, with secrets masked, to the endpoint that you name. Run it again to resume.';
  static override examples = [
    '<%= config.bin %> study rate my-study --endpoint http://localhost:11434/v1 --model first --model second',
  ];
  static override args = studyArg;
  static override flags = endpointFlags;

  async run(): Promise<void> {
    const { args, flags } = await this.parse(StudyRate);
    const [{ Study }, { openEndpoint }, { rateWithModels }] = await Promise.all([
      import('../../study/folder.ts'),
      import('../../study/endpoint.ts'),
      import('../../study/rate.ts'),
    ]);
    const models = namesIn('model', flags.model);
    const added = await rateWithModels(new Study(args.study), openEndpoint(flags.endpoint), models, flags.concurrency);
    this.log(`${plural(added, 'new rating')}. Every unit is rated by ${plural(models.length, 'model')}.`);
  }
}
