import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { codeOf } from '../core/errors.ts';
import { plural } from '../core/text.ts';
import { LIMITS } from './limits.ts';
import type { Gap } from './types.ts';

export interface Listing {
  /** Everything but folders, in a fixed order, the shallowest first. Paths are relative, with `/`. */
  readonly entries: readonly { readonly path: string; readonly dirent: Dirent }[];
  readonly gaps: readonly Gap[];
}

export function isEntryName(name: string): boolean {
  return name.length === 8 && name.toLowerCase() === 'skill.md';
}

/** A folder that is merely named `.git` is content like any other. */
export function isGitFolder(parent: string, name: string): boolean {
  return name === '.git' && ['HEAD', 'objects'].every((part) => existsSync(`${parent}/.git/${part}`));
}

export function unreadable(file: string, error: unknown): Gap {
  return { file, cause: 'unreadable', detail: `it could not be read (${codeOf(error) ?? 'unknown error'})` };
}

/** Lists a skill's folder within the limits, without following links. */
export function listSkill(root: string): Listing {
  const entries: { path: string; dirent: Dirent }[] = [];
  const gaps: Gap[] = [];
  const folders = [{ prefix: '', depth: 0 }];
  let count = 0;
  for (const { prefix, depth } of folders) {
    const folder = `${root}/${prefix}`;
    let dirents: Dirent[];
    try {
      dirents = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      gaps.push(unreadable(prefix.slice(0, -1) || '.', error));
      continue;
    }
    const order = (dirent: Dirent): string => (isEntryName(dirent.name) ? `\0${dirent.name}` : dirent.name);
    for (const dirent of dirents.sort((first, second) => (order(first) < order(second) ? -1 : 1))) {
      const path = prefix + dirent.name;
      if (dirent.isDirectory() && isGitFolder(folder, dirent.name)) continue;
      if (++count > LIMITS.entries) {
        const detail = `the skill has more than ${plural(LIMITS.entries, 'file')} and folders; the rest were not read`;
        return { entries, gaps: [...gaps, { file: path, cause: 'limit', detail }] };
      }
      if (!dirent.isDirectory()) entries.push({ path, dirent });
      else if (depth < LIMITS.folderDepth) folders.push({ prefix: `${path}/`, depth: depth + 1 });
      else gaps.push({ file: path, cause: 'limit', detail: `it lies more than ${LIMITS.folderDepth} folders deep` });
    }
  }
  return { entries, gaps };
}
