import { type Dirent, existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { codeOf } from '../core/errors.ts';
import { realPath } from '../core/paths.ts';
import { plural } from '../core/text.ts';
import type { Found, Root } from './agent.ts';

/** Folders searched in a repository for skills folders below its top. */
const NESTED_LIMIT = 5000;

const isVendored = (name: string): boolean => name === '.git' || name === 'node_modules';

function entriesOf(folder: string, notices: string[]): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    const code = codeOf(error);
    if (code !== 'ENOENT' && code !== 'ENOTDIR') notices.push(`${folder} could not be listed (${code}).`);
    return [];
  }
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The outermost skills of a root. Links to folders are followed, as agents follow them. */
export function listRoot(root: Root, notices: string[]): Found[] {
  const found: Found[] = [];
  const visited = new Set([root.path]);

  const addFolder = (path: string, entryName: string, linked: boolean): boolean => {
    const entry = path + sep + entryName;
    if (!statOf(entry)?.isFile()) return false;
    found.push({ path, entry, folderName: basename(path), root, linked });
    return true;
  };

  const visit = (folder: string, entries: readonly Dirent[], level: number, inLink: boolean): void => {
    for (const entry of entries) {
      if (root.skipsHidden && entry.name.startsWith('.')) continue;
      const path = folder + sep + entry.name;
      const linked = inLink || entry.isSymbolicLink();
      const kind = entry.isSymbolicLink() ? statOf(path) : entry;
      if (kind?.isFile()) {
        const loads = root.files === 'all' || (root.files === 'top' && level === 1);
        if (loads && /\.md$/i.test(path))
          found.push({ path, entry: path, folderName: entry.name.slice(0, -3), root, linked });
      } else if (kind?.isDirectory() && !addFolder(path, 'SKILL.md', linked) && !isVendored(entry.name)) {
        const inner = entriesOf(path, notices);
        const spelling = inner.find(({ name }) => name.toLowerCase() === 'skill.md');
        if ((spelling && addFolder(path, spelling.name, linked)) || level >= (root.depth ?? 1)) continue;
        const real = realPath(path);
        if (visited.has(real)) continue;
        visited.add(real);
        visit(path, inner, level + 1, linked);
      }
    }
  };

  if (root.files && statOf(root.path)?.isFile()) {
    return [{ path: root.path, entry: root.path, folderName: basename(root.path, '.md'), root }];
  }
  if (root.self) addFolder(root.path, 'SKILL.md', false);
  if (root.depth !== 0) visit(root.path, entriesOf(root.path, notices), 1, false);
  return found;
}

/** Each existing `folders` entry (such as `.claude/skills`) below the top of a repository. */
export function nestedFolders(project: string, folders: readonly string[], notices: string[]): string[] {
  const nested: string[] = [];
  const queue = [project];
  for (const [index, folder] of queue.entries()) {
    if (index === NESTED_LIMIT) {
      notices.push(`Only the first ${plural(NESTED_LIMIT, 'folder')} of ${project} were searched for nested skills.`);
      break;
    }
    for (const entry of entriesOf(folder, [])) {
      const matches = index === 0 ? [] : folders.filter((name) => name.startsWith(`${entry.name}/`));
      if (matches.length > 0) nested.push(...matches.map((name) => join(folder, name)).filter(existsSync));
      else if (entry.isDirectory() && !isVendored(entry.name)) queue.push(folder + sep + entry.name);
    }
  }
  return nested;
}
