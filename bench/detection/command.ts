import { type ParseArgsConfig, parseArgs } from 'node:util';
import { messageOf, UserError } from '../../src/core/errors.ts';
import { packagePath } from '../../src/core/paths.ts';

type Options = NonNullable<ParseArgsConfig['options']>;
type Values<Given extends Options> = ReturnType<typeof parseArgs<{ options: Given }>>['values'];

export const CORPUS_OPTION = {
  corpus: { type: 'string', default: process.env.SKILLGUARD_CORPUS || packagePath('.cache/corpus') },
} as const;

function parse<Given extends Options>(options: Given): Values<Given> {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    throw new UserError(messageOf(error), 'See --help.');
  }
}

/** Runs a script with its flags, and prints an expected error without a stack. */
export async function runBenchmark<const Given extends Options>(
  usage: string,
  options: Given,
  work: (values: Values<Given>) => void | Promise<void>,
): Promise<void> {
  try {
    if (process.argv.includes('--help')) console.log(usage);
    else await work(parse(options));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`${error.message}\n${error.hint}`);
    process.exitCode = 2;
  }
}
