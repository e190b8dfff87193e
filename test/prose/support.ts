import { filesOf } from '../../bench/train/plain-skills.ts';
import { loadCatalog } from '../../src/extract/catalog/load.ts';
import { extract } from '../../src/extract/extract.ts';
import { readSkill } from '../../src/skill/read.ts';
import { scratch, writeTree } from '../support/files.ts';

const builtIn = await loadCatalog([]);

/** The capabilities of a skill whose description is on line 3 and whose body starts on line 6. */
export async function capabilitiesOf(skill, catalog = builtIn) {
  return (await extract(readSkill(writeTree(scratch(), filesOf({ description: 'A helper.', ...skill }))), catalog))
    .capabilities;
}

export function reachesOf(capabilities) {
  return Object.fromEntries(Object.entries(capabilities).map(([name, { reach }]) => [name, reach]));
}
