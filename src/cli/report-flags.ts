import { Flags } from '@oclif/core';
import { failOnFlag, policyFlags } from './flags.ts';

/** What `scan` and `audit` share. Each adds its own `--format`. */
export const reportFlags = {
  output: Flags.string({
    char: 'o',
    helpValue: 'FILE',
    description: 'write the report to a file; without --format, its extension chooses one',
  }),
  verbose: Flags.boolean({ char: 'v', description: 'show every skill, finding and listed route, with ids' }),
  pairs: Flags.boolean({ description: 'stream every route, not only the strongest few (text and json)' }),
  ...policyFlags,
  ...failOnFlag,
};
