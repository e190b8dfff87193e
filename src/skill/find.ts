import { type Dirent, existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import fastGlob from 'fast-glob';
import { codeOf, UserError } from '../core/errors.ts';
import { isWithin, realPath } from '../core/paths.ts';
import { printable } from '../core/text.ts';
import { isEntryName, isGitFolder } from './walk.ts';

export interface Found {
  /** Absolute, sorted, and each once however many links lead to it. */
  readonly skills: string[];
  /** What was passed over, and why. */
  readonly notices: string[];
}

function reasonOf(error: unknown): string {
  return codeOf(error) ?? 'unknown error';
}

/** Expands a pattern that no shell has, as on Windows or in a CI setting. A path that exists is never a pattern. */
function expand(path: string): string[] {
  if (existsSync(path) || !fastGlob.isDynamicPattern(path)) return [path];
  const options = { dot: true, onlyFiles: false, followSymbolicLinks: false, suppressErrors: true };
  const matches = fastGlob
    .sync(path.replaceAll(sep, '/'), options)
    .filter((match) => /\.md$/i.test(match) || isFolder(match));
  return matches.length > 0 ? matches.sort() : [path];
}

function isFolder(path: string): boolean {
  return existsSync(`${path}/.`);
}

/** The folder to search, or the file of a single-file skill. */
function startOf(path: string): { readonly path: string; readonly file: boolean } {
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch (error) {
    const fault = codeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${reasonOf(error)})`;
    throw new UserError(`${printable(path)} ${fault}`, 'Give a skill, or a folder that holds skills.');
  }
  if (stats.isDirectory()) return { path, file: false };
  // The scripts beside a SKILL.md are part of its skill.
  if (isEntryName(basename(path))) return { path: dirname(path), file: false };
  if (/\.md$/i.test(path)) return { path, file: true };
  throw new UserError(`${printable(path)} is not a skill`, 'Give a folder that holds a SKILL.md, or a Markdown file.');
}

/**
 * Finds the outermost skills at or under the paths. Below them it lists folders itself: a glob misses names that hold line breaks,
 * and cannot stop at a skill's root or see a link loop.
 */
export function findSkills(paths: readonly string[]): Found {
  const skills: string[] = [];
  const notices: string[] = [];
  const seen = new Set<string>();
  const links: string[] = [];

  function search(start: string): void {
    const folders = [{ path: start, real: realPath(start) }];
    for (const { path, real } of folders) {
      if (seen.has(real)) continue;
      seen.add(real);
      let dirents: Dirent[];
      try {
        dirents = readdirSync(path, { withFileTypes: true });
      } catch (error) {
        notices.push(`${printable(path)} could not be listed (${reasonOf(error)}), so skills in it were not read.`);
        continue;
      }
      if (dirents.some((dirent) => isEntryName(dirent.name) && !dirent.isDirectory())) {
        skills.push(path);
        continue;
      }
      for (const dirent of dirents) {
        if (dirent.isSymbolicLink()) links.push(join(path, dirent.name));
        else if (dirent.isDirectory() && !isGitFolder(path, dirent.name)) {
          folders.push({ path: join(path, dirent.name), real: join(real, dirent.name) });
        }
      }
    }
  }

  for (const start of paths.flatMap(expand).map((path) => startOf(resolve(path)))) {
    if (!start.file) search(start.path);
    else if (!skills.includes(start.path)) skills.push(start.path);
  }
  // Links come last, so that a skill is known by its own path where it has one here.
  for (const link of links) {
    try {
      if (!statSync(link).isDirectory()) continue;
      const target = realPath(link);
      if (!isWithin(target, realPath(dirname(link)))) search(link);
      else if (!seen.has(target)) notices.push(`${printable(link)} links to a folder above it, and was not followed.`);
    } catch (error) {
      notices.push(`${printable(link)} is a link that leads nowhere (${reasonOf(error)}).`);
    }
  }
  return { skills: skills.sort(), notices };
}
