import * as z from 'zod';
import { messageOf } from '../../core/errors.ts';
import { SINK_KINDS, SOURCE_KINDS } from '../../core/label.ts';
import { re2 } from '../../core/native.ts';
import { CAPABILITIES, type Capability } from '../../core/vocabulary.ts';
import { expandBraces, flagKey, parseSelector } from './notation.ts';
import { HOST_TAGS, PLACE_TAGS, SUBJECTS, type Subject } from './types.ts';

/** Reports what `parse` throws as an issue at the value. */
function checked<In, Out>(parse: (input: In) => Out): (input: In, context: z.RefinementCtx) => Out {
  return (input, context) => {
    try {
      return parse(input);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
      return z.NEVER;
    }
  };
}

function shape<Key extends string, Schema>(keys: readonly Key[], schema: Schema): Record<Key, Schema> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
}

const text = z.string().trim().min(1);
const list = z.union([text, z.array(text).min(1)], 'expected a text or a list of texts');
const names = list.transform((value) => [value].flat().flatMap(expandBraces));
const words = list.transform((value) => [value].flat().flatMap((item) => item.split(/\s+/)));
const flags = words.transform((value) => value.map(flagKey));
const selector = z
  .union([text, z.int().nonnegative()], 'expected fixed, open or a selector such as "0 url"')
  .transform(checked((value) => parseSelector(String(value))));

const pattern = text.transform(
  checked((source) => {
    new (re2())(source, 'i');
    return source;
  }),
);

const conditions = z
  .record(z.string(), pattern)
  .transform(
    checked((tests) => Object.entries(tests).map(([key, pattern]) => ({ selector: parseSelector(key), pattern }))),
  );

const language = z.enum(['shell', 'python', 'javascript', 'powershell', 'other-code', 'markdown']);

const FLOW_KEYS = ['script', 'source', 'sink', 'tags', 'only'] as const;

/** A misspelt tag would silently protect nothing, so a tag of one's own is marked. */
function tagsAmong(known: readonly string[]): z.ZodType<string[], string | string[]> {
  return words
    .transform((tags) => tags.map((tag) => tag.toLowerCase()))
    .refine(
      (tags) => tags.every((tag) => known.includes(tag) || tag.startsWith('x-')),
      `a tag is one of ${known.join(', ')}, or starts with x- when only rules of your own read it`,
    );
}

const entry = z
  .strictObject({
    id: text.optional(),
    ...shape<Subject, z.ZodOptional<typeof names>>(SUBJECTS, names.optional()),
    language: language.optional(),
    flag: flags.optional(),
    without: flags.optional(),
    options: flags.optional(),
    when: conditions.optional(),
    unless: conditions.optional(),
    matching: pattern.optional(),
    only: z.literal(true).optional(),
    ...shape<Capability, z.ZodOptional<typeof selector>>(CAPABILITIES, selector.optional()),
    data: selector.optional(),
    script: selector.optional(),
    source: z.enum([...SOURCE_KINDS, 'none']).optional(),
    sink: z.enum([...SINK_KINDS, 'none']).optional(),
    owner: words.optional(),
    tags: words.optional(),
    /** The name of the file in which the examples are read, where the language does not settle it. */
    file: text.optional(),
    examples: z.array(z.union([text, z.tuple([text, z.string()])])).default([]),
    misses: z.array(text).default([]),
  })
  .refine((value) => SUBJECTS.some((subject) => value[subject]), `needs one of ${SUBJECTS.join(', ')}`)
  .refine(
    (value) => [...CAPABILITIES, ...FLOW_KEYS].some((key) => value[key]),
    'says nothing that it does; add a capability, such as "net_out: open"',
  );

export type WrittenEntry = z.output<typeof entry>;

export const capabilitiesFile = z.strictObject({
  kind: z.literal('capabilities'),
  language: language.optional(),
  entries: z.array(entry),
});

export const placesFile = z.strictObject({
  kind: z.literal('places'),
  places: z.array(
    z.strictObject({
      paths: names.refine(
        (paths) => paths.every((path) => /^(~|\.|\*\*|[a-z]:)?\/./i.test(path)),
        'a path starts with ~/, /, ./ or **/',
      ),
      tags: tagsAmong(PLACE_TAGS),
      owner: words.optional(),
    }),
  ),
});

export const hostsFile = z.strictObject({
  kind: z.literal('hosts'),
  hosts: z.array(
    z.strictObject({
      urls: names.refine((urls) => urls.every((url) => !url.includes('://')), 'write a host without its scheme'),
      tags: tagsAmong(HOST_TAGS),
    }),
  ),
});
