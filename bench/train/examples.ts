import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadCatalog } from '../../src/extract/catalog/load.ts';
import { extract } from '../../src/extract/extract.ts';
import type { Clue } from '../../src/extract/prose/clues.ts';
import { type Features, featuresOf } from '../../src/extract/prose/features.ts';
import { readSkill } from '../../src/skill/read.ts';
import { byCapability, type Degrees, degreeOf, readLabels } from '../detection/labels.ts';
import { writeFile } from '../detection/sandbox.ts';
import { filesOf, readPlainSkills } from './plain-skills.ts';

/** A labelled skill as the model sees it. */
export interface Example {
  readonly publisher: string;
  readonly truth: Degrees;
  readonly features: Features;
  readonly clues: readonly Clue[];
}

const catalog = await loadCatalog([]);

async function exampleAt(folder: string, publisher: string, truth: Degrees): Promise<Example> {
  const skill = readSkill(folder);
  const { facts, effects } = await extract(skill, catalog);
  const said = catalog.prose.read(skill, facts);
  const clues = said.clues(effects);
  return { publisher, truth, clues, features: featuresOf(said.passages, clues) };
}

/** The labelled skills of the tuning publishers. */
export async function readPublicExamples(corpus: string): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { folder, publisher, truth } of readLabels(corpus, 'tuning')) {
    examples.push(await exampleAt(folder, publisher, truth));
  }
  return examples;
}

/** Few public skills are as short as these, so they alone teach the model what a bare sentence is worth. */
export async function readPlainExamples(): Promise<Example[]> {
  const root = mkdtempSync(join(tmpdir(), 'skillguard-train-'));
  const examples: Example[] = [];
  try {
    for (const [at, skill] of readPlainSkills().entries()) {
      const folder = join(root, String(at));
      for (const [path, text] of Object.entries(filesOf(skill))) writeFile(join(folder, path), text);
      const truth = byCapability((name) => degreeOf(skill.has[name]));
      examples.push(await exampleAt(folder, 'plain skills', truth));
    }
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
  return examples;
}
