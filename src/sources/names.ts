import { UserError } from '../core/errors.ts';
import { foldName } from '../skill/links.ts';

/** Devices on Windows, and the folder that Claude Code keeps for account skills. */
const RESERVED = /^(?:(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?|synced)$/i;
const LONGEST_NAME = 64;

/** Equal for names that some agent or file system takes as the same. */
export function nameKey(name: string): string {
  return foldName(name.normalize('NFKC'));
}

/** One visible path segment, whatever the skill calls itself. Letters of every script are kept. */
export function folderName(name: string): string {
  const words = name.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-');
  const characters = [...words.replace(/^[.-]+/, '')].slice(0, LONGEST_NAME);
  if (Buffer.byteLength(characters.join('')) > 255) characters.pop();
  const safe = characters.join('').replace(/[.-]+$/, '') || 'skill';
  return RESERVED.test(safe) ? `skill-${safe}` : safe;
}

function isSafeSegment(segment: string): boolean {
  // Windows and macOS read several other spellings as `..` or `.git`.
  const seen = nameKey(segment).replace(/\p{Cf}/gu, '');
  return !/^[. ]*$|^(?:\.git[. ]*|git~1)$|[\\\0]/.test(seen) && !(process.platform === 'win32' && seen.includes(':'));
}

/** True for a relative path that stays inside its folder and out of git's own. A plain file may be named `.git`. */
function isSafePath(path: string): boolean {
  const segments = path.split('/');
  if (segments.at(-1) === '.git') segments.pop();
  return !/^[a-z]:/i.test(path) && segments.every(isSafeSegment);
}

/** Refuses paths that leave their folder, or that would land on or under one another on some file system. */
export function checkPaths(paths: readonly string[], holder: string): void {
  const refuse = (fault: string): never => {
    throw new UserError(`${holder} ${fault}.`, 'Nothing was installed. Ask its author for a repaired copy.');
  };
  const seen = new Map<string, { spelling: string; isFolder: boolean }>();
  for (const path of paths) {
    if (Buffer.byteLength(path) > 1024) refuse(`holds a path that is too long: ${path.slice(0, 60)}…`);
    if (!isSafePath(path)) refuse(`holds the unsafe path ${path}`);
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const spelling = path.slice(0, end);
      const isFolder = end < path.length;
      const key = foldName(spelling);
      const other = seen.get(key);
      if (other?.isFolder && isFolder && other.spelling === spelling) break;
      if (other) refuse(`holds names that collide: ${other.spelling} and ${path}`);
      seen.set(key, { spelling, isFolder });
    }
  }
}
