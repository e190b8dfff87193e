import { loadCatalog } from '../../src/extract/catalog/load.ts';
import { extract } from '../../src/extract/extract.ts';
import { skillFromFiles } from '../../src/skill/assemble.ts';

const catalog = await loadCatalog([]);

/** Extracts a skill given as `{ path: text }`. */
export function extractFiles(files, name = 'sample', from = catalog) {
  const all = { 'SKILL.md': `---\nname: ${name}\ndescription: A skill for a test.\n---\n`, ...files };
  const entries = Object.entries(all).map(([path, text]) => ({ path, bytes: Buffer.from(text), executable: false }));
  return extract(skillFromFiles(`/skills/${name}`, entries), from);
}
