import { Flags } from '@oclif/core';
import { failOnFlag, policyFlags, verboseFlag } from './flags.ts';

/** What `scan` and `audit` share. Each adds its own `--format`. */
export const reportFlags = {
  output: Flags.string({
    char: 'o',
    helpValue: 'FILE',
    description: 'write the report to a file; without --format, its extension chooses one',
  }),
  ...verboseFlag,
  pairs: Flags.boolean({ description: 'stream every route, not only the strongest few (text and json)' }),
  ...policyFlags,
  ...failOnFlag,
};
