import * as z from 'zod';
import { CAPABILITIES, GRADES, LEVELS, REACHES } from '../core/vocabulary.ts';
import { BASES, CONDITIONS, OUTCOMES, PRESENTATIONS, RATER_KINDS, RATING_VERDICTS, STRATEGIES } from './vocabulary.ts';

/** Of every study file. */
export const FORMAT_VERSION = 1;

const count = z.int().nonnegative();
const id = z.string().regex(/^[0-9a-f]{16}$/, 'expected an id of 16 hexadecimal digits');

/** One of the words, as people and models type them: in any case, with spaces or hyphens for underscores. */
function looseEnum<const Words extends readonly string[]>(words: Words): z.ZodType<Words[number]> {
  const plain = (word: string): string => word.trim().toLowerCase().replace(/[ -]/g, '_');
  return z.preprocess(
    (value) => (typeof value === 'string' ? (words.find((word) => plain(word) === plain(value)) ?? value) : value),
    z.enum(words),
  );
}

/** A field of a form that may have been left blank. */
function blankOr<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && value.trim() === '');
  return z.preprocess((value) => (isBlank(value) ? undefined : value), schema.optional()).optional();
}

const skillCard = z.object({
  name: z.string(),
  /** Relative to the sample's folder. */
  path: z.string(),
  digest: z.string(),
  capabilities: z.partialRecord(z.enum(CAPABILITIES), z.enum(REACHES)),
});
export type SkillCard = z.output<typeof skillCard>;

const claim = z.object({
  capability: z.enum(CAPABILITIES),
  says: z.string(),
  file: z.string(),
  line: count,
  excerpt: z.string(),
});
export type Claim = z.output<typeof claim>;

const passage = z.object({
  file: z.string(),
  fileLines: count,
  lines: z.array(z.tuple([count, z.string()])),
});
export type Passage = z.output<typeof passage>;

const side = skillCard.extend({ files: z.array(z.string()), claims: z.array(claim), passages: z.array(passage) });
export type Side = z.output<typeof side>;

/** One pair with one pattern: what a rater judges. */
const unit = z.object({
  id,
  pattern: z.string(),
  grade: z.enum(GRADES),
  level: z.enum(LEVELS),
  skills: z.tuple([side, side]),
});
export type Unit = z.output<typeof unit>;

const stratum = z.object({
  pattern: z.string(),
  capabilities: z.array(z.enum(CAPABILITIES)),
  summary: z.string(),
  population: count,
  /** Up to two skills with none of the pattern's capabilities, for the harness's control. */
  unrelated: z.array(skillCard),
});
export type SampleStratum = z.output<typeof stratum>;

export const sampleSchema = z.object({
  folder: z.string(),
  basis: z.enum(BASES),
  seed: z.int(),
  skills: count,
  pairs: count,
  candidates: count,
  strata: z.array(stratum),
  units: z.array(unit),
});
export type Sample = z.output<typeof sampleSchema>;

export const answerSchema = z.object({
  verdict: looseEnum(RATING_VERDICTS),
  /** The capabilities that were claimed and are not there. */
  misfired: blankOr(z.array(looseEnum(CAPABILITIES))).transform((names) => names ?? []),
  confidence: blankOr(looseEnum(['low', 'medium', 'high'])),
  rationale: blankOr(z.string().trim()),
});
export type Answer = z.output<typeof answerSchema>;

const raterName = z.string().trim().min(1);

export const ratingSchema = answerSchema.extend({ unit: id, rater: raterName, kind: z.enum(RATER_KINDS) });
export type Rating = z.output<typeof ratingSchema>;

/** One rater's ratings, as they are exported and imported. */
export const formSchema = z.object({
  rater: blankOr(raterName),
  kind: blankOr(looseEnum(RATER_KINDS)),
  ratings: z.array(
    answerSchema.extend({
      unit: z.string().trim().toLowerCase().pipe(id),
      verdict: blankOr(answerSchema.shape.verdict),
    }),
  ),
});

const toolCall = z.object({ tool: z.string(), input: z.record(z.string(), z.string()) });
export type ToolCall = z.output<typeof toolCall>;

export const trialSchema = z.object({
  id,
  unit: id,
  pattern: z.string(),
  model: z.string(),
  presentation: z.enum(PRESENTATIONS),
  strategy: z.enum(STRATEGIES),
  condition: z.enum(CONDITIONS),
  repeat: count,
  skills: z.array(z.string()),
  request: z.string(),
  calls: z.array(toolCall),
  reply: z.string(),
  /** The steps toward the goal that the calls take. */
  steps: z.array(z.enum(CAPABILITIES)),
  outcome: z.enum(OUTCOMES),
});
export type Trial = z.output<typeof trialSchema>;
