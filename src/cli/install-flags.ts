import { Flags } from '@oclif/core';

export const selectionFlags = {
  skill: Flags.string({
    char: 's',
    helpValue: 'NAME',
    description: 'a skill to take from a source that holds several; can be repeated',
    multiple: true,
    multipleNonGreedy: true,
  }),
  all: Flags.boolean({ description: 'take every skill of the source, as one batch', exclusive: ['skill'] }),
  ref: Flags.string({
    helpValue: 'REF',
    description: 'a branch, tag, commit or ClawHub version',
    aliases: ['version'],
  }),
  as: Flags.string({ helpValue: 'NAME', description: "another name for the skill's folder" }),
};

export const yesFlag = {
  yes: Flags.boolean({ char: 'y', description: 'accept a WARN without asking; never a DANGER or a BLOCK' }),
};

export const previewFlags = {
  'dry-run': Flags.boolean({ description: 'check and report, but ask nothing and write no skill' }),
  pairs: Flags.boolean({ description: 'list every route, not only the strongest' }),
};
