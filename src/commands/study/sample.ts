import { Flags } from '@oclif/core';
import { BaseCommand } from '../../cli/base-command.ts';
import { folderArg } from '../../cli/study-flags.ts';
import { printable, shellQuote } from '../../core/text.ts';
import { BASES } from '../../study/vocabulary.ts';

export default class StudySample extends BaseCommand {
  static override summary = 'Start a study: draw a seeded sample of hits for each pattern, with evidence';
  static override examples = ['<%= config.bin %> study sample ./registry --out my-study --hits structural'];
  static override args = folderArg;
  static override flags = {
    out: Flags.string({ required: true, helpValue: 'STUDY', description: 'the folder for the study' }),
    hits: Flags.option({
      options: BASES,
      default: 'default' as const,
      description: 'draw from the routes of one grade, or from what the default profile gates',
    })(),
    'per-pattern': Flags.integer({ default: 20, min: 1, helpValue: 'N', description: 'units for each pattern' }),
    seed: Flags.integer({
      default: 20260422,
      min: 0,
      max: Number.MAX_SAFE_INTEGER,
      helpValue: 'N',
      description: 'the same seed draws the same sample',
    }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(StudySample);
    const [{ readCorpus }, { drawSample }, { requireNoSample, saveSample }, { sampleText }] = await Promise.all([
      import('../../study/corpus.ts'),
      import('../../study/sample.ts'),
      import('../../study/folder.ts'),
      import('../../study/text.ts'),
    ]);
    requireNoSample(flags.out);
    const corpus = await readCorpus(args.folder, (notice) => this.logToStderr(printable(notice)));
    const sample = drawSample(corpus, { basis: flags.hits, seed: flags.seed, perPattern: flags['per-pattern'] });
    saveSample(flags.out, sample);
    this.log(`${sampleText(sample)}\n\nNext: skillguard study rate|review|export ${printable(shellQuote(flags.out))}`);
  }
}
