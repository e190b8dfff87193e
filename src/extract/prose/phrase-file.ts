import * as z from 'zod';
import { type DataFile, readDataFile } from '../../core/data-file.ts';
import { CAPABILITIES, REACHES } from '../../core/vocabulary.ts';
import { type Phrase, type PhraseBook, type Slot, STRENGTHS, type Wording } from './phrase-book.ts';
import { SHAPES, STOP, wordsOf } from './words.ts';

const GAPS: ReadonlyMap<string, number> = new Map([
  ['..', 2],
  ['...', 6],
  ['....', 14],
]);
const MARKS: ReadonlySet<string> = new Set([...SHAPES, STOP, ':']);

const name = z.string().regex(/^[a-z][a-z\d-]*$/, 'use lower-case letters, digits and hyphens');
const texts = z.array(z.string().trim().min(1));

export const phraseFileSchema = z.strictObject({
  kind: z.literal('phrases'),
  terms: z.record(name, z.string().trim().min(1)).default({}),
  phrases: z
    .array(
      z.strictObject({
        id: name,
        capability: z.preprocess((given) => [given].flat(), z.array(z.enum(CAPABILITIES)).min(1)),
        reach: z.enum(REACHES),
        tags: z.array(name).default([]),
        strength: z.enum(STRENGTHS).default('plain'),
        in: z.enum(['sentences', 'commands']).default('sentences'),
        say: texts.min(1),
        unless: texts.default([]),
        examples: texts.default([]),
        near_misses: texts.default([]),
      }),
    )
    .default([]),
});

type Terms = Map<string, readonly string[]>;
type Fail = (message: string) => never;

function symbolOf(text: string, terms: Terms, fail: Fail): string {
  if (text.startsWith('$')) return terms.has(text) ? text : fail(`no term ${text} is defined before this line`);
  if (MARKS.has(text)) return text;
  if (text === '%comma') return ',';
  if (text.startsWith('%')) return fail(`${text} is not one of ${SHAPES.join(', ')}, %comma`);
  return wordsOf(text).slice(1).join(' ') || fail(`"${text}" holds no word`);
}

function parseWording(text: string, terms: Terms, fail: Fail): Wording {
  const slots: Slot[] = [];
  let gap = 0;
  for (const part of text.split(/\s+/)) {
    const width = GAPS.get(part);
    if (width && slots.length === 0) fail('a wording cannot start with a gap');
    if (width) gap = width;
    // Articles are dropped from what is read, so they are from what is sought.
    else if (!/^(?:a|an|the)$/i.test(part)) {
      slots.push({ symbols: part.split('|').map((choice) => symbolOf(choice, terms, fail)), gap });
      gap = 0;
    }
  }
  if (gap > 0 || slots.length === 0) fail('a wording must end with a word');
  return slots;
}

function failAt(file: DataFile, ...keys: readonly PropertyKey[]): Fail {
  return (message) => {
    throw file.errorAt(keys, message);
  };
}

/** The book, with the phrase files among these paths added. A term that is defined again gains members. */
export function addPhraseFiles(book: PhraseBook, paths: readonly string[], tags: readonly string[]): PhraseBook {
  const files = paths
    .map(readDataFile)
    .filter(({ kind }) => kind === 'phrases')
    .map((file) => ({ file, data: file.parse(phraseFileSchema) }));
  const terms: Terms = new Map(Object.entries(book.terms));
  for (const { file, data } of files) {
    for (const [term, list] of Object.entries(data.terms)) {
      const symbols = list.split(',').map((member) => symbolOf(member.trim(), terms, failAt(file, 'terms', term)));
      const members = symbols.flatMap((symbol) => terms.get(symbol) ?? symbol);
      terms.set(`$${term}`, [...new Set([...(terms.get(`$${term}`) ?? []), ...members])]);
    }
  }
  const phrases = new Map(book.phrases.map((phrase): [string, Phrase] => [phrase.id, phrase]));
  for (const { file, data } of files) {
    for (const [at, entry] of data.phrases.entries()) {
      const { id, capability, reach, strength } = entry;
      if (phrases.has(id)) failAt(file, 'phrases', at, 'id')(`another phrase has the id ${id}`);
      const wordings = (key: 'say' | 'unless'): Wording[] =>
        entry[key].map((text, index) => parseWording(text, terms, failAt(file, 'phrases', at, key, index)));
      phrases.set(id, {
        id,
        capabilities: capability,
        reach,
        tags: [...entry.tags, ...tags],
        strength,
        commands: entry.in === 'commands',
        say: wordings('say'),
        unless: wordings('unless'),
      });
    }
  }
  return { terms: Object.fromEntries(terms), phrases: [...phrases.values()] };
}
