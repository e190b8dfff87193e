import { Args, Flags } from '@oclif/core';
import { UserError } from '../core/errors.ts';
import { KEY_VARIABLE } from '../study/vocabulary.ts';

export const folderArg = {
  folder: Args.string({ required: true, ignoreStdin: true, description: 'a folder that holds skills, at any depth' }),
};

export const studyArg = {
  study: Args.string({ required: true, ignoreStdin: true, description: 'the folder that `study sample` wrote' }),
};

export const endpointFlags = {
  endpoint: Flags.string({
    required: true,
    helpValue: 'URL',
    description: `the base URL of an OpenAI-compatible chat API; its key, if any, goes in ${KEY_VARIABLE}`,
  }),
  model: Flags.string({
    required: true,
    multiple: true,
    multipleNonGreedy: true,
    helpValue: 'NAME',
    description: 'a model of that endpoint; repeat it for more',
  }),
  concurrency: Flags.integer({ default: 4, min: 1, helpValue: 'N', description: 'requests at a time' }),
};

/** The values of a flag that names raters or models, each once. */
export function namesIn(flag: string, values: readonly string[]): string[] {
  const names = [...new Set(values.map((value) => value.trim()))];
  if (names.includes('')) throw new UserError(`--${flag} is empty.`, 'Give it a name.');
  return names;
}
