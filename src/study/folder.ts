import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type * as z from 'zod';
import { UserError } from '../core/errors.ts';
import { shortId } from '../core/hash.ts';
import { replaceFile } from '../core/replace-file.ts';
import { readVersioned, versionedText } from '../core/versioned-json.ts';
import {
  FORMAT_VERSION,
  type Rating,
  ratingSchema,
  type Sample,
  sampleSchema,
  type Trial,
  trialSchema,
} from './schema.ts';
import type { RaterKind } from './vocabulary.ts';

const SAMPLE_FILE = 'sample.json';

export function readStudyFile<T>(path: string, schema: z.ZodType<T>): T {
  return readVersioned(path, FORMAT_VERSION, schema, 'Nothing was changed. Correct the file, then try again.');
}

export function studyFileText(content: object): string {
  return versionedText(FORMAT_VERSION, content);
}

function writeStudyFile(path: string, content: object): void {
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, studyFileText(content));
}

function readAll<T>(folder: string, schema: z.ZodType<T>): T[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^\w.*\.json$/.test(name)) : [];
  return names.sort().map((name) => readStudyFile(join(folder, name), schema));
}

/** Ratings belong to the sample that they were given for, so a sample is never replaced. */
export function requireNoSample(folder: string): void {
  if (existsSync(join(folder, SAMPLE_FILE))) {
    throw new UserError(`${folder} already holds a sample.`, 'Give --out a new folder.');
  }
}

export function saveSample(folder: string, sample: Sample): void {
  writeStudyFile(join(folder, SAMPLE_FILE), sample);
}

/** A study's folder. Each rating and trial is a file of its own, so runs can be interrupted, or go on side by side. */
export class Study {
  readonly folder: string;
  readonly sample: Sample;

  constructor(folder: string) {
    if (!existsSync(join(folder, SAMPLE_FILE))) {
      throw new UserError(`${folder} holds no study.`, 'Start one with: skillguard study sample FOLDER --out STUDY');
    }
    this.folder = folder;
    this.sample = readStudyFile(join(folder, SAMPLE_FILE), sampleSchema);
  }

  ratings(): Rating[] {
    const units = new Set(this.sample.units.map(({ id }) => id));
    return readAll(join(this.folder, 'ratings'), ratingSchema).filter(({ unit }) => units.has(unit));
  }

  /** By unit. A name is a model's or a person's, never both. */
  ratingsBy(rater: string, kind: RaterKind): Map<string, Rating> {
    const ratings = this.ratings().filter((rating) => rating.rater === rater);
    const other = ratings.find((rating) => rating.kind !== kind);
    if (other) throw new UserError(`In this study ${rater} is a ${other.kind}.`, `Give the ${kind} another name.`);
    return new Map(ratings.map((rating) => [rating.unit, rating]));
  }

  saveRating(rating: Rating): void {
    writeStudyFile(join(this.folder, 'ratings', `${rating.unit}-${shortId(rating.rater)}.json`), rating);
  }

  trials(): Trial[] {
    return readAll(join(this.folder, 'trials'), trialSchema);
  }

  saveTrial(trial: Trial): void {
    writeStudyFile(join(this.folder, 'trials', `${trial.id}.json`), trial);
  }
}
