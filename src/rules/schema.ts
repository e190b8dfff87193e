import * as z from 'zod';
import { CAPABILITIES, type Capability, LEVELS } from '../core/vocabulary.ts';
import type { Clause } from './atoms.ts';

const pattern = z.string().min(1);
const list = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item).min(1));

const matcherSchema = z
  .strictObject({
    on: list(z.enum(['prose', 'hidden', 'code', 'declaration', 'effect', 'flow', 'text', 'file'])),
    pattern: list(pattern).optional(),
    and: list(pattern).optional(),
    unless: pattern.optional(),
    near: list(pattern).optional(),
    unlessNear: pattern.optional(),
    elsewhere: list(pattern).optional(),
    unlessElsewhere: pattern.optional(),
    file: pattern.optional(),
    code: pattern.optional(),
    unlessCode: pattern.optional(),
    from: pattern.optional(),
    given: pattern.optional(),
    capability: list(z.enum(CAPABILITIES)).optional(),
    tags: list(z.string()).optional(),
    unlessTags: list(z.string()).optional(),
    kind: list(z.enum(['text', 'media', 'archive', 'executable', 'bytecode', 'binary'])).optional(),
    context: list(z.enum(['script', 'step', 'auto', 'test', 'sample', 'mention'])).optional(),
    only: z.enum(['hidden', 'decoded']).optional(),
    wording: z.enum(['prohibition', 'any']).optional(),
    level: z.enum(LEVELS).optional(),
    stepLevel: z.enum(LEVELS).optional(),
  })
  .refine(
    ({ pattern, capability, tags, kind, context, only }) => pattern ?? capability ?? tags ?? kind ?? context ?? only,
    'needs a pattern, capability, tags, kind, context or only',
  );

/** The body of a SKILL.md, or a skill's files by path. */
const exampleSchema = z.union([z.string(), z.record(z.string(), z.string())]);

const ruleSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'use lower-case words joined by hyphens'),
  level: z.enum(LEVELS),
  summary: z.string().min(1),
  message: z.string().min(1),
  remedy: z.string().min(1),
  /** Empty for a rule that is decided in code. */
  match: z.array(matcherSchema).default([]),
  examples: z.array(exampleSchema).default([]),
  nearMisses: z.array(exampleSchema).default([]),
});

export const ruleFileSchema = z.strictObject({
  kind: z.literal('rules'),
  title: z.string().default('Your rules'),
  /** Pieces of patterns, written `{{name}}` in this file and in those that follow it. */
  terms: z.record(z.string(), list(pattern)).default({}),
  rules: z.array(ruleSchema).default([]),
});

/** One way for a rule to match. Every condition that is given must hold; docs/rules.md describes each. */
export type Matcher = z.output<typeof matcherSchema>;
export type SubjectKind = Matcher['on'][number];
export type Example = z.output<typeof exampleSchema>;
export type Rule = z.output<typeof ruleSchema> & { readonly group: string };

/** A kind of subject, or for an effect its capability. */
export type ScreenKey = SubjectKind | Capability;
export type PatternPlace = readonly [rule: number, matcher: number, pattern: number];

interface ScreenData {
  /** Patterns that need no particular word. */
  readonly always: readonly PatternPlace[];
  readonly screened: readonly PatternPlace[];
  /** The words that each of those needs. */
  readonly clauses: readonly (readonly Clause[])[];
}

export interface RuleData {
  readonly terms: Readonly<Record<string, string>>;
  readonly rules: readonly Rule[];
  readonly screens: Readonly<Partial<Record<ScreenKey, ScreenData>>>;
}
