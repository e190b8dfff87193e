import { Flags } from '@oclif/core';
import { PROFILES } from '../core/vocabulary.ts';

export const policyFlags = {
  profile: Flags.option({ options: PROFILES, description: 'strict also gates patterns of fixed reach' })(),
  policy: Flags.string({ helpValue: 'FILE', description: 'a policy file that you vouch for' }),
};

export const targetFlags = {
  agent: Flags.string({ helpValue: 'NAME', description: 'the agent whose skills are meant', exclusive: ['dir'] }),
  scope: Flags.option({
    options: ['user', 'project'] as const,
    description: "the user's skills folder (the default) or this project's",
    exclusive: ['dir'],
  })(),
  dir: Flags.string({ helpValue: 'FOLDER', description: "use this folder as the set, in place of an agent's" }),
};

export const levelFlag = {
  level: Flags.string({
    helpValue: 'LEVEL',
    description: 'only the skills that this level sees: s1 to s5, auditor or cross',
  }),
};

export const verboseFlag = {
  verbose: Flags.boolean({ char: 'v', description: 'show every skill, finding and listed route, with ids' }),
};

export const failOnFlag = {
  'fail-on': Flags.option({
    options: ['warn', 'danger', 'block'] as const,
    default: 'danger' as const,
    description: 'exit 1 at or above this verdict',
  })(),
};

export const formatFlag = {
  format: Flags.option({
    options: ['text', 'json'] as const,
    default: 'text' as const,
    description: 'the form of the output',
  })(),
};
