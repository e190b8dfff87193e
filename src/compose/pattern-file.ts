import * as z from 'zod';
import { readDataFile } from '../core/data-file.ts';
import { SINK_KINDS, SOURCE_KINDS } from '../core/label.ts';
import { CAPABILITIES, SEVERITIES } from '../core/vocabulary.ts';
import { maskOf } from './masks.ts';
import type { Pattern } from './patterns.ts';

const patternFile = z.strictObject({
  kind: z.literal('patterns'),
  patterns: z.array(
    z.strictObject({
      id: z.string().regex(/^[a-z][a-z0-9-]*$/, 'use lower-case letters, digits and hyphens'),
      capabilities: z
        .array(z.enum(CAPABILITIES))
        .min(1)
        .max(4)
        .refine((list) => new Set(list).size === list.length, 'a capability is listed twice'),
      severity: z.enum(SEVERITIES),
      summary: z.string().min(1),
      example: z.string().optional(),
      links: z.array(z.strictObject({ from: z.enum(SOURCE_KINDS), to: z.enum(SINK_KINDS) })).default([]),
    }),
  ),
});

/** The known patterns, and after them those of the files whose kind is `patterns`. */
export function readPatterns(paths: readonly string[], known: readonly Pattern[]): Pattern[] {
  const patterns = [...known];
  for (const file of paths.map(readDataFile).filter(({ kind }) => kind === 'patterns')) {
    for (const [at, pattern] of file.parse(patternFile).patterns.entries()) {
      if (patterns.some(({ id }) => id === pattern.id)) {
        throw file.errorAt(['patterns', at, 'id'], `there is already a pattern named ${pattern.id}`);
      }
      patterns.push({ ...pattern, mask: maskOf(pattern.capabilities) });
    }
  }
  return patterns;
}
