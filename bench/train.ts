import { writeFileSync } from 'node:fs';
import { plural } from '../src/core/text.ts';
import { GROUPS } from '../src/extract/prose/features.ts';
import type { Model } from '../src/extract/prose/model.ts';
import { MODEL_FILE } from '../src/extract/prose/model-file.ts';
import { printAgreement } from './detection/agreement.ts';
import { CORPUS_OPTION, runBenchmark } from './detection/command.ts';
import { openMaskOf, routeMeasures } from './detection/routes.ts';
import { printTable } from './detection/statistics.ts';
import { readPlainExamples, readPublicExamples } from './train/examples.ts';
import { fitModel } from './train/fit.ts';
import { crossValidate, degreesAt, FOLDS, type Prediction } from './train/validate.ts';

const USAGE = `Trains capabilities/prose/model.json on the tuning publishers. Run it after changing the catalog, a reader or a phrase.

npm run bench:train -- [--corpus FOLDER] [--validate]

  --corpus    the folder that bench:corpus wrote (default $SKILLGUARD_CORPUS, or .cache/corpus)
  --validate  also cross-validate, with each publisher in one fold`;

/** One feature a line, so that a retraining can be reviewed. */
function serialise({ version, bias, weights }: Model): string {
  const groups = GROUPS.map((group) => {
    const rows = Object.entries(weights[group]).map(([name, row]) => `${JSON.stringify(name)}:[${row}]`);
    return `"${group}":{\n${rows.sort().join(',\n')}\n}`;
  });
  return `{"version":${version},"bias":[${bias}],"weights":{\n${groups.join(',\n')}\n}}\n`;
}

function printFigures(title: string, predictions: readonly Prediction[]): void {
  console.log(`## ${title}\n`);
  printAgreement(predictions);
  printTable(routeMeasures(predictions.map(({ truth, found }) => ({ truth, openMask: openMaskOf(found) }))));
}

await runBenchmark(USAGE, { ...CORPUS_OPTION, validate: { type: 'boolean', default: false } }, async (flags) => {
  const examples = await readPublicExamples(flags.corpus);
  const plain = await readPlainExamples();
  if (flags.validate) {
    const proven = examples.map((example) => ({ ...example, found: degreesAt(example, []) }));
    printFigures('firm evidence alone, without the model', proven);
    printFigures(`${FOLDS}-fold cross-validation by publisher`, crossValidate(examples, plain));
  }
  const model = fitModel([...examples, ...plain]);
  writeFileSync(MODEL_FILE, serialise(model));
  const size = GROUPS.flatMap((group) => Object.keys(model.weights[group])).length;
  console.log(
    `Wrote ${plural(size, 'feature')}, from ${plural(examples.length + plain.length, 'skill')}, to ${MODEL_FILE}`,
  );
});
