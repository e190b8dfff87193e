import * as z from 'zod';
import { LEVELS, PROFILES } from '../core/vocabulary.ts';

const level = z.preprocess((value) => (typeof value === 'string' ? value.toUpperCase() : value), z.enum(LEVELS));

const waiver = z
  .strictObject({
    id: z.string('put the id in quotes').optional().describe('The id or fingerprint of one finding or route.'),
    rule: z.string().optional().describe('With `skill`: every finding of this rule in that skill.'),
    skill: z.string().optional(),
    pattern: z.string().optional().describe('With `skills`: this pattern, as those skills supply it. Covers no link.'),
    skills: z.array(z.string()).min(1).optional(),
    grade: z.literal('structural').optional().describe('With `pattern`: only while the route is not open.'),
    reason: z.string().trim().min(1),
    expires: z.iso.date('write the date as YYYY-MM-DD').optional().describe('The last day, in UTC, on which it holds.'),
  })
  .refine(
    ({ reason: _reason, expires: _expires, ...subject }) =>
      ['id', 'rule skill', 'pattern skills', 'grade pattern skills'].includes(Object.keys(subject).sort().join(' ')),
    'give `id`, or `rule` and `skill`, or `pattern` and `skills`',
  );

export const policySchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(1, 'this skillguard reads policy version 1').default(1),
    profile: z.enum(PROFILES).nullish(),
    levels: z
      .record(
        z.string(),
        z.union(
          [level, z.strictObject({ linked: level.optional(), open: level.optional(), structural: level.optional() })],
          'use INFO, WARN, DANGER or BLOCK; for a pattern, also one each for linked, open and structural',
        ),
      )
      .nullish()
      .describe("By rule or pattern. One level for a pattern sets its open and linked routes'."),
    trustedHosts: z
      .array(
        z.string().regex(/^(\*\.)?[\w-]+(\.[\w-]+)*$/, 'write a host name, such as git.example.com or *.example.com'),
      )
      .nullish()
      .describe('A link that downloads from or sends to one of these, and a finding about one, is INFO.'),
    catalogs: z.array(z.string()).nullish().describe('Extra catalog files or folders, relative to this file.'),
    waivers: z.array(waiver).nullish(),
    allowWaivers: z
      .boolean()
      .nullish()
      .describe('False: nobody below this policy can waive, accept or lower anything.'),
  })
  .meta({ title: 'skillguard policy' });

/** What schemas/policy.schema.json holds. */
export function policyJsonSchema(): object {
  return z.toJSONSchema(policySchema, { target: 'draft-7', io: 'input' });
}

export type PolicyContent = z.output<typeof policySchema>;
export type PolicyWaiver = z.output<typeof waiver>;
