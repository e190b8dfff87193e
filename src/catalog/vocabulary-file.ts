import { z } from 'zod';
import { readDataFile } from '../core/data-file.ts';
import { packagePath } from '../core/paths.ts';
import { keyOf, LONGEST_PHRASE, wordsOf } from './words.ts';

const term = z.string().refine((text) => wordsOf(text).length <= LONGEST_PHRASE, 'this has too many words to match');
const terms = z.array(term.transform(keyOf)).default([]);
const examples = z.array(z.tuple([z.string(), z.string()])).min(1);
const named = { id: z.string(), words: terms, examples };

const actionsFile = z.strictObject({
  actions: z.array(
    z.strictObject({ ...named, hints: terms, reads: z.boolean().default(false), like: z.string().optional() }),
  ),
  filler: terms,
  means: terms,
});

const jobsFile = z.strictObject({
  jobs: z.array(
    z.strictObject({ target: z.string(), action: z.string(), words: terms, with: terms, unless: terms, examples }),
  ),
});

const targetsFile = z.strictObject({
  services: z.array(z.strictObject(named)),
  asides: terms,
  types: z.array(z.strictObject({ ...named, files: z.array(z.string()).default([]) })),
});

/** Every term in it is a key, as `keyOf` makes them. */
export type Vocabulary = z.output<typeof actionsFile> & z.output<typeof jobsFile> & z.output<typeof targetsFile>;

export function readVocabulary(): Vocabulary {
  return {
    ...readDataFile(packagePath('vocabulary/actions.yaml')).parse(actionsFile),
    ...readDataFile(packagePath('vocabulary/jobs.yaml')).parse(jobsFile),
    ...readDataFile(packagePath('vocabulary/targets.yaml')).parse(targetsFile),
  };
}
