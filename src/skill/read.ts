import { closeSync, constants, fstatSync, openSync, readlinkSync, readSync, type Stats, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { codeOf, UserError } from '../core/errors.ts';
import { realPath } from '../core/paths.ts';
import { plural, printable } from '../core/text.ts';
import { skillFromFiles } from './assemble.ts';
import type { RawFile } from './file.ts';
import { LIMITS, megabytes } from './limits.ts';
import type { RawLink } from './links.ts';
import type { Gap, Skill } from './types.ts';
import { listSkill, unreadable } from './walk.ts';

/** In case the file was swapped for a link or a pipe since it was listed. */
const OPEN_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

function specialFile(file: string): Gap {
  return { file, cause: 'special-file', detail: 'it is a pipe, socket or device, and was not opened' };
}

function readFile(location: string, path: string, room: number): RawFile | Gap {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(location, OPEN_FLAGS);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return specialFile(path);
    if (stats.size > LIMITS.fileBytes) {
      const detail = `at ${plural(stats.size, 'byte')} it is over the limit of ${megabytes(LIMITS.fileBytes)} for one file`;
      return { file: path, cause: 'limit', detail };
    }
    if (stats.size > room) {
      const detail = `at ${plural(stats.size, 'byte')} it takes the skill over the limit of ${megabytes(LIMITS.bytes)}`;
      return { file: path, cause: 'limit', detail };
    }
    const bytes = Buffer.allocUnsafe(stats.size);
    let filled = 0;
    for (let got = 1; got > 0 && filled < bytes.length; filled += got) {
      got = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
    }
    return { path, bytes: bytes.subarray(0, filled), executable: (stats.mode & 0o111) !== 0 };
  } catch (error) {
    return unreadable(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function readFolder(root: string): Skill {
  const listing = listSkill(root);
  const files: RawFile[] = [];
  const links: RawLink[] = [];
  const gaps = [...listing.gaps];
  let room = LIMITS.bytes;
  for (const { path, dirent } of listing.entries) {
    if (dirent.isSymbolicLink()) {
      try {
        links.push({ path, target: readlinkSync(`${root}/${path}`) });
      } catch (error) {
        gaps.push(unreadable(path, error));
      }
      continue;
    }
    const result = dirent.isFile() ? readFile(`${root}/${path}`, path, room) : specialFile(path);
    if ('cause' in result) gaps.push(result);
    else {
      files.push(result);
      room -= result.bytes.length;
    }
  }
  return skillFromFiles(root, files, links, gaps);
}

/** Reads a skill's folder, or a single Markdown file. What cannot be read becomes a gap; a missing path is an error. */
export function readSkill(path: string): Skill {
  const root = resolve(path);
  let stats: Stats;
  try {
    stats = statSync(root);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') return skillFromFiles(root, [], [], [unreadable('.', error)]);
    throw new UserError(`There is no skill at ${printable(root)}`, 'Give a folder that holds a SKILL.md.');
  }
  if (stats.isDirectory()) return readFolder(root);
  const name = basename(root);
  const result = stats.isFile() ? readFile(realPath(root), name, LIMITS.bytes) : specialFile(name);
  return 'cause' in result ? skillFromFiles(root, [], [], [result]) : skillFromFiles(root, [result]);
}
