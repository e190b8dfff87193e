import { posix } from 'node:path';
import { HOLE, literal } from '../../facts.ts';
import { combine, mapText, type Term } from './terms.ts';

export const HOME: Term = literal('~');
export const TEMP: Term = literal('/tmp');
export const WORKING_FOLDER: Term = literal('.');

function isRooted(path: string): boolean {
  return /^(?:[/~]|@self|[A-Za-z]:[\\/])/.test(path);
}

/** A step up from a root or from an unknown part is kept, since there is nothing known for it to cancel. */
function normalise(path: string): string {
  if (path.includes('://')) return path;
  const kept: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    const last = kept.at(-1);
    if (last !== undefined && (part === '' || part === '.')) continue;
    if (part === '..' && last && !['..', '.', '~', '@self'].includes(last) && !last.includes(HOLE)) kept.pop();
    else kept.push(part);
  }
  return (kept[0] === '.' && kept.length > 1 ? kept.slice(1) : kept).join('/') || (path ? '/' : '');
}

/** With `restarts`, an absolute part discards those before it. */
export function joinPaths(parts: readonly Term[], restarts: boolean = true): Term {
  return combine(parts, (texts) => {
    const start = restarts ? Math.max(0, texts.findLastIndex(isRooted)) : 0;
    return normalise(texts.slice(start).filter(Boolean).join('/'));
  });
}

export function parentOf(path: Term): Term {
  return mapText(path, (text) => (text === HOLE ? HOLE : normalise(`${text}/..`) || '.'));
}

export function baseNameOf(path: Term): Term {
  return combine([path], ([text = '']) => posix.basename(text));
}

/** The variables that shells and Windows expand in a path. */
export function expandFolders(path: Term): Term {
  return mapText(path, (text) =>
    text
      .replace(/^(?:\$HOME\b|\$\{HOME\}|%USERPROFILE%)/i, '~')
      .replace(/^%APPDATA%/i, '~/AppData/Roaming')
      .replace(/^%LOCALAPPDATA%/i, '~/AppData/Local')
      .replace(/^(?:\$TMPDIR\b|%TE?MP%)/i, '/tmp'),
  );
}

const URL_PARTS = /^(\w+:\/\/([^/?#]*))([^?#]*)/;

function urlPart(group: number): (url: Term) => Term | undefined {
  return (url) =>
    URL_PARTS.test(url.text) ? mapText(url, (text) => URL_PARTS.exec(text)?.[group] ?? HOLE) : undefined;
}

/** Of a parsed URL, which has the whole URL as its text. */
export const originOf = urlPart(1);
export const hostNameOf = urlPart(2);
export const urlPathOf = urlPart(3);
