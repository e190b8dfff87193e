import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { UserError } from '../src/core/errors.ts';
import { packagePath } from '../src/core/paths.ts';
import { runBenchmark } from './detection/command.ts';

const USAGE = `Runs the readers' property tests on many more inputs than CI does, from a new seed.

npm run bench:fuzz -- [--runs N] [--seed N]

  --runs  how many inputs each property is given (default 20000)
  --seed  repeats an earlier run (default: a random one, which is printed)`;

/** A reader that loops then fails soon, and does not take the machine's memory. */
const HEAP_LIMIT = '--max-old-space-size=1024';
const PROPERTIES = ['test/reading/properties.test.ts', 'test/code/properties.test.ts'];

await runBenchmark(
  USAGE,
  { runs: { type: 'string', default: '20000' }, seed: { type: 'string', default: String(randomInt(2 ** 31)) } },
  ({ runs, seed }) => {
    const wrong = [runs, seed].find((value) => !/^\d+$/.test(value));
    if (wrong !== undefined) throw new UserError(`${wrong} is no count or seed.`, 'Give a whole number.');
    console.log(`To repeat this run: npm run bench:fuzz -- --runs ${runs} --seed ${seed}`);
    const { status } = spawnSync(
      process.execPath,
      [packagePath('node_modules/vitest/vitest.mjs'), 'run', ...PROPERTIES],
      {
        cwd: packagePath(),
        env: { ...process.env, FUZZ_RUNS: runs, FUZZ_SEED: seed, SKIP_BUILD: '1', NODE_OPTIONS: HEAP_LIMIT },
        stdio: 'inherit',
      },
    );
    process.exitCode = status ?? 1;
  },
);
