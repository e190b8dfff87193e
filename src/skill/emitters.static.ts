import { basename } from 'node:path';
import * as z from 'zod';
import { listDataFiles, readDataFile } from '../core/data-file.ts';
import { packagePath } from '../core/paths.ts';

const tag = z.string().regex(/^<[a-z_]+>$/, 'expected a tag such as <steps>');
const mark = z.union([tag, z.string().regex(/^#{1,6} [\w ]+$/)], 'expected a tag or a heading');

const emitterFile = z.strictObject({
  /** Ids of the agents for which `install --compile` chooses it. */
  agents: z.array(z.string()),
  skill: tag.optional(),
  constraints: mark,
  constraint: z.union([tag, z.string().regex(/^(?:[>-] )+$/)], 'expected a tag, or the start of a list item or quote'),
  declarations: mark,
  instructions: mark,
  sections: z
    .partialRecord(z.enum(['context', 'conditions', 'steps', 'examples', 'rules', 'fallbacks']), tag)
    .default({}),
  step: tag.optional(),
  /** Declarations that are nested this deep are written as YAML, not JSON. */
  yamlFromDepth: z.int().positive().optional(),
});

/** The marks with which one framework likes a skill laid out. */
export type Emitter = z.output<typeof emitterFile> & { readonly name: string };
export type SectionKind = keyof Emitter['sections'];

export default listDataFiles(packagePath('emitters')).map(
  (path): Emitter => ({ name: basename(path, '.yaml'), ...readDataFile(path).parse(emitterFile) }),
);
