import { scratch, writeTree } from '../support/files.ts';

/** A SKILL.md whose first metadata field is on line 5. */
export function skillText(name, { description = 'A skill for a test.', metadata = {}, body = 'Be brief.' } = {}) {
  const fields = Object.entries(metadata).map(([key, value]) => `  ${key}: ${value}\n`);
  const declared = fields.length > 0 ? `metadata:\n${fields.join('')}` : '';
  return `---\nname: ${name}\ndescription: ${description}\n${declared}---\n\n${body}\n`;
}

export function writeSet(skills, folder = scratch()) {
  const files = Object.entries(skills).map(([name, skill]) => [`${name}/SKILL.md`, skillText(name, skill)]);
  return writeTree(folder, Object.fromEntries(files));
}

export const namesOf = (skills) => skills.map(({ name }) => name).sort();
