import { loadCatalog } from '../../src/extract/catalog/load.ts';
import { extract } from '../../src/extract/extract.ts';
import type { Clue } from '../../src/extract/prose/clues.ts';
import { type Features, featuresOf } from '../../src/extract/prose/features.ts';
import { loadProse } from '../../src/extract/prose/index.ts';
import { readSkill } from '../../src/skill/read.ts';
import { type LabelledSkill, readLabels } from '../detection/labels.ts';

export interface Example extends LabelledSkill {
  readonly features: Features;
  readonly clues: readonly Clue[];
}

/** The labelled skills of the tuning publishers, as the model sees them. */
export async function readExamples(corpus: string): Promise<Example[]> {
  const [catalog, prose] = await Promise.all([loadCatalog([]), loadProse([])]);
  const examples: Example[] = [];
  for (const labelled of readLabels(corpus, 'tuning')) {
    const skill = readSkill(labelled.folder);
    const { facts, effects } = await extract(skill, catalog);
    const said = prose.read(skill, facts);
    const clues = said.clues(effects);
    examples.push({ ...labelled, clues, features: featuresOf(said.passages, clues) });
  }
  return examples;
}
