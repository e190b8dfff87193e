import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from '../../src/core/errors.ts';
import { sha256 } from '../../src/core/hash.ts';
import { packagePath } from '../../src/core/paths.ts';
import { decodeText } from '../../src/core/text.ts';
import { CAPABILITIES, type Capability, type Reach } from '../../src/core/vocabulary.ts';

/** The rubric's scale: absent, fixed, open. */
export type Degree = 0 | 1 | 2;
export type Degrees = Readonly<Record<Capability, Degree>>;

export const FIRST_LABELS = 'labels.tsv';

export interface LabelledSkill {
  /** `OWNER+NAME/path`. */
  readonly id: string;
  readonly folder: string;
  readonly labelFile: string;
  readonly publisher: string;
  readonly stratum: string;
  readonly intent: string;
  readonly why: string;
  readonly truth: Degrees;
}

export function byCapability<T>(value: (capability: Capability) => T): Record<Capability, T> {
  return Object.fromEntries(CAPABILITIES.map((name) => [name, value(name)])) as Record<Capability, T>;
}

export function degreeOf(reach: Reach | undefined): Degree {
  return reach === 'open' ? 2 : reach === 'fixed' ? 1 : 0;
}

export function folderNameOf(repo: string): string {
  return repo.replace('/', '+');
}

/** These columns of a file in corpus-fixtures/. */
export function readTable<Column extends string>(name: string, columns: readonly Column[]): Record<Column, string>[] {
  const text = decodeText(readFileSync(packagePath('corpus-fixtures', name)));
  const [header = [], ...rows] = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  return rows.map((cells, at) => {
    const pairs = columns.map((column) => [column, cells[header.indexOf(column)]]);
    const lacking = pairs.find(([, cell]) => !cell);
    if (lacking) throw new UserError(`${name}:${at + 2}: no ${lacking[0]}.`, 'Fill in that column.');
    return Object.fromEntries(pairs);
  });
}

/** Mirrors of ClawHub, whose paths start `skills/OWNER/` and `plugins/OWNER--`. */
const CLAWHUB = ['openclaw/skills', 'dvcrn/openclaw-skills-marketplace'];

export function publisherOf(repo: string, path: string): string {
  const folder = path.split('/')[1] ?? '';
  return (CLAWHUB.includes(repo) ? `clawhub/${folder.split('--')[0]}` : repo.replace(/\/.*/, '')).toLowerCase();
}

/** A number below 2³², the same on every machine. */
export function hashOf(text: string): number {
  return Number.parseInt(sha256(text).slice(0, 8), 16);
}

export function isHeldOut(publisher: string): boolean {
  return hashOf(publisher) % 3 === 0;
}

function readLabelFile(labelFile: string, corpus: string): LabelledSkill[] {
  return readTable(labelFile, ['repo', 'path', 'stratum', 'intent', 'why', ...CAPABILITIES]).map((row, at) => {
    const id = `${folderNameOf(row.repo)}/${row.path}`;
    const truth = byCapability((name): Degree => {
      if (/^[012]$/.test(row[name])) return Number(row[name]) as Degree;
      throw new UserError(`${labelFile}:${at + 2}: ${name} is ${row[name]}.`, 'Use 0, 1 or 2.');
    });
    const { stratum, intent, why } = row;
    const publisher = publisherOf(row.repo, row.path);
    return { id, folder: resolve(join(corpus, id)), labelFile, publisher, stratum, intent, why, truth };
  });
}

/** The labelled skills of one side of the split, all of which must be in the corpus. */
export function readLabels(corpus: string, part: 'tuning' | 'held-out'): LabelledSkill[] {
  const skills = readdirSync(packagePath('corpus-fixtures'))
    .filter((name) => /^labels.*\.tsv$/.test(name))
    .sort()
    .flatMap((name) => readLabelFile(name, corpus))
    .filter(({ publisher }) => isHeldOut(publisher) === (part === 'held-out'));
  const absent = skills.filter(({ folder }) => !existsSync(folder)).length;
  if (absent === 0) return skills;
  throw new UserError(
    `${absent} of the ${skills.length} labelled skills of the ${part} part are not under ${corpus}.`,
    'Run `npm run bench:corpus`, or name the corpus with --corpus.',
  );
}
