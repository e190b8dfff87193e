import { loadCatalog } from '../../src/extract/catalog/load.ts';
import { extract } from '../../src/extract/extract.ts';
import { checkRules } from '../../src/rules/check.ts';
import { loadRules } from '../../src/rules/load.ts';
import { readSkill } from '../../src/skill/read.ts';
import { writeSkill } from '../support/files.ts';

const catalog = await loadCatalog([]);
export const ruleSet = await loadRules([]);

/** Writes an example, which is the body of a SKILL.md or a skill's files, and returns its folder. */
export function writeExample(example) {
  return typeof example === 'string' ? writeSkill('sample', example) : writeSkill('sample', 'A helper.', example);
}

async function findingsIn(folder, rules = ruleSet) {
  const skill = readSkill(folder);
  return checkRules(skill, await extract(skill, catalog), rules);
}

export function findingsOf(example, rules = ruleSet) {
  return findingsIn(writeExample(example), rules);
}
