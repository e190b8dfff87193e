import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A new empty folder, removed after the test file. */
export function scratch() {
  return mkdtempSync(join(process.env.TEST_SCRATCH, 'dir-'));
}

/** Writes `{ 'a/b.txt': text or bytes }` under the folder, and returns the folder. */
export function writeTree(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Writes a skill whose body starts on line 6, and returns its folder. */
export function writeSkill(name, body, files = {}, parent = scratch()) {
  const entry = `---\nname: ${name}\ndescription: A skill for a test.\n---\n\n${body}\n`;
  return writeTree(join(parent, name), { 'SKILL.md': entry, ...files });
}

export function fence(code, language = 'bash') {
  return `\`\`\`${language}\n${code}\n\`\`\``;
}
