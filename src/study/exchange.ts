import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../core/errors.ts';
import { maskSecrets } from '../skill/secrets.ts';
import { readStudyFile, type Study, studyFileText } from './folder.ts';
import { describeUnit, INSTRUCTIONS } from './rubric.ts';
import { type Answer, formSchema, type Rating } from './schema.ts';
import { groupBy } from './statistics.ts';
import type { RaterKind } from './vocabulary.ts';

/** A folder that is in use may hold forms that someone has filled in. */
function writeIntoNew(folder: string, files: ReadonlyMap<string, string>): void {
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new UserError(`${folder} is not empty.`, 'Give --out a new folder.');
  }
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
}

function howToAnswer(form: string): string {
  return `## Handing in

Fill in ${form}, which lies beside this file and has an entry for each unit. Set "rater" to your name, and "kind" to
"model" if you are a language model or "person" if you are not. Judge each unit on its own, from this file alone.
`;
}

/** Writes batches that need nothing else to be rated, each with a blank form, and returns their number. */
export function exportBatches({ sample }: Study, folder: string, size: number): number {
  const batches = Math.ceil(sample.units.length / size);
  const files = new Map<string, string>();
  for (let at = 0; at < batches; at++) {
    const units = sample.units.slice(at * size, (at + 1) * size);
    const name = `batch-${String(at + 1).padStart(Math.max(2, String(batches).length), '0')}`;
    const lines = units.flatMap((unit) => describeUnit(unit, sample));
    const ratings = units.map(({ id }) => ({ unit: id, verdict: '', misfired: [], confidence: '', rationale: '' }));
    files.set(`${name}.md`, [INSTRUCTIONS, howToAnswer(`${name}.json`), ...lines].join('\n'));
    files.set(`${name}.json`, studyFileText({ rater: '', kind: '', ratings }));
  }
  writeIntoNew(folder, files);
  return batches;
}

function answerIn({ verdict, misfired, confidence, rationale }: Answer): Answer {
  return { verdict, misfired, confidence, rationale: rationale && maskSecrets(rationale) };
}

/** Writes a filled form for each rater, and returns their number. */
export function exportRatings(study: Study, folder: string): number {
  const raters = [...groupBy(study.ratings(), ({ rater }) => rater)];
  if (raters.length === 0) {
    throw new UserError(`${study.folder} has no ratings yet.`, 'Leave out --ratings to export the units for a rater.');
  }
  const files = raters.map(([rater, given], at): [string, string] => [
    `${at + 1}-${rater.replace(/[^\w.-]+/g, '-').slice(0, 60)}.json`,
    studyFileText({
      rater,
      kind: given[0]?.kind,
      ratings: given.map((rating) => ({ unit: rating.unit, ...answerIn(rating) })),
    }),
  ]);
  writeIntoNew(folder, new Map(files));
  return files.length;
}

export interface ImportOptions {
  readonly rater?: string | undefined;
  readonly kind?: RaterKind | undefined;
  readonly replace?: boolean | undefined;
}

/** A blank entry is undefined. */
function readForm(path: string, units: ReadonlySet<string>, options: ImportOptions): (Rating | undefined)[] {
  const form = readStudyFile(path, formSchema);
  const rater = options.rater?.trim() || form.rater;
  const kind = form.kind ?? options.kind;
  if (options.kind && kind !== options.kind) {
    throw new UserError(`${path} says that a ${kind} gave its ratings.`, 'Leave out --kind, or correct the file.');
  }
  return form.ratings.map(({ unit, verdict, ...rest }) => {
    if (!units.has(unit)) {
      throw new UserError(`${path} rates ${unit}, which is not in this sample.`, 'Check the id, and the study.');
    }
    if (!verdict) return undefined;
    if (!rater) throw new UserError(`${path} names no rater.`, 'Fill in "rater", or pass --rater NAME.');
    if (!kind) {
      throw new UserError(`${path} does not say whether a model or a person rated.`, 'Fill in "kind", or pass --kind.');
    }
    return { unit, rater, kind, ...answerIn({ verdict, ...rest }) };
  });
}

/** Every form is checked before any rating is saved. */
export function importRatings(
  study: Study,
  paths: readonly string[],
  options: ImportOptions,
): { readonly imported: number; readonly blank: number } {
  const units = new Set(study.sample.units.map(({ id }) => id));
  const entries = paths.flatMap((path) => readForm(path, units, options));
  const ratings = entries.filter((rating) => rating !== undefined);
  const differs = (rating: Rating, other: Rating | undefined): boolean =>
    other !== undefined && !isDeepStrictEqual(answerIn(rating), answerIn(other));

  for (const [rater, given] of groupBy(ratings, (rating) => rating.rater)) {
    const [kind = 'model', otherKind] = new Set(given.map((rating) => rating.kind));
    if (otherKind) throw new UserError(`${rater} is both a model and a person.`, 'Give each a name of its own.');
    const saved = study.ratingsBy(rater, kind);
    const seen = new Map<string, Rating>();
    for (const rating of given) {
      if (differs(rating, seen.get(rating.unit))) {
        throw new UserError(`${rater} rates ${rating.unit} twice, differently.`, 'Give each rater a name of its own.');
      }
      if (!options.replace && differs(rating, saved.get(rating.unit))) {
        throw new UserError(
          `${rater} has already rated ${rating.unit}, differently.`,
          'Pass --replace to keep the new ratings, or --rater NAME if they are from someone else.',
        );
      }
      seen.set(rating.unit, rating);
    }
  }
  for (const rating of ratings) study.saveRating(rating);
  return { imported: ratings.length, blank: entries.length - ratings.length };
}
