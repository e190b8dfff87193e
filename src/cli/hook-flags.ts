import { Flags } from '@oclif/core';

export const agentsFlag = {
  agent: Flags.string({ helpValue: 'NAME', multiple: true, description: 'this agent, in place of all that are found' }),
};

export const dryRunFlag = { 'dry-run': Flags.boolean({ description: 'show the change, and write nothing' }) };
