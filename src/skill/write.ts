import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RawFile } from './file.ts';
import type { RawLink } from './links.ts';

export interface SkillBytes {
  readonly files: readonly RawFile[];
  readonly links: readonly RawLink[];
  readonly entry?: RawFile | undefined;
}

/**
 * Writes exactly the skill's bytes into a new folder. SKILL.md is last, so a part of a skill is never a skill. `flush`
 * waits for the disk, which what can be made again does not need.
 */
export function writeSkill({ files, links, entry }: SkillBytes, folder: string, flush: boolean = true): void {
  const made = new Set<string>();
  const prepare = (path: string): string => {
    const location = join(folder, path);
    if (made.size < made.add(dirname(location)).size) mkdirSync(dirname(location), { recursive: true });
    return location;
  };
  const entryLast = files.toSorted((first, second) => Number(first === entry) - Number(second === entry));
  for (const { path, bytes, executable } of entryLast) {
    writeFileSync(prepare(path), bytes, { flag: 'wx', mode: executable ? 0o777 : 0o666, flush });
  }
  // After the files, so that none is written through a link.
  for (const { path, target } of links) symlinkSync(target, prepare(path));
}
