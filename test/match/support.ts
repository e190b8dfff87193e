import { findLinks } from '../../src/compose/links.ts';
import { loadPatterns } from '../../src/compose/patterns.ts';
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

/** The patterns that are linked among skills given as `{ name: { path: text } }`. */
export async function linksAmong(skills) {
  const owners = [];
  for (const [name, files] of Object.entries(skills)) {
    owners.push({ names: [name], flows: (await extractFiles(files, name)).flows });
  }
  const links = findLinks(await loadPatterns([]), owners, () => true);
  return [...new Set([...links].map((link) => link.pattern.id))];
}
