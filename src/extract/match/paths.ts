import { posix } from 'node:path';
import { flatMap } from '../../core/lists.ts';
import { HOLE } from '../facts.ts';

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^file:(?:\/\/)?([^?]*)(?:\?.*)?$/s, '$1'],
  [/^(\$\{?HOME\}?|%USERPROFILE%|\$env:USERPROFILE|(c:)?\/(home|Users)\/(?!Shared\/)[^/]+|\/root)(?=\/|$)/i, '~'],
  [/^(%APPDATA%|\$env:APPDATA)/i, '~/AppData/Roaming'],
  [/^(%LOCALAPPDATA%|\$env:LOCALAPPDATA)/i, '~/AppData/Local'],
  [/^(%TE?MP%|\/private\/tmp|~\/AppData\/Local\/Temp)(?=\/|$)/i, '/tmp'],
  [/^\.\.\/(?=[\w-]+\/scripts\/)/, '@skill/'],
];

const IN_SKILLS_FOLDER = /^(?:.*\/)?skills\/([^/*]+)(\/.*)?$/;

/** What the matcher knows of the skill's own folder. */
export interface OwnFiles {
  readonly name: string | undefined;
  /** Its files, relative to it. */
  readonly paths: ReadonlySet<string>;
}

/** A path in the one spelling that places are compared in, with HOLE left where it is unknown. */
export function normalise(text: string): string {
  let path = text.trim().replaceAll('\\ ', ' ').replaceAll('\\', '/');
  for (const [spelling, usual] of SPELLINGS) path = path.replace(spelling, usual);
  if (path.startsWith('@self/../')) path = `@skill/${path.slice('@self/../'.length)}`;
  const [root = ''] = /^(~|@self|@skill|…|[a-z]:)(?=\/|$)|^(?=…)/i.exec(path) ?? (path[0] === '/' ? [''] : ['.']);
  if (path[0] === HOLE && !root) return path;
  const rest = posix.normalize(root === '.' ? path : path.slice(root.length) || '/').replace(/(.)\/$/, '$1');
  if (root === '.') return rest === '.' ? rest : `./${rest}`;
  return rest === '/' ? root || rest : root + rest;
}

/** The path as `@self/…` when it names this skill's own files, and otherwise as it is. */
export function ownedPath(path: string, own: OwnFiles): string {
  const [, name, rest = ''] = IN_SKILLS_FOLDER.exec(path.replace(/^@skill\//, 'skills/')) ?? [];
  // An installer may give the folder any name, so a bundled file's path marks it as well.
  const isOwn = name === own.name || (rest.lastIndexOf('/') > 0 && own.paths.has(rest.slice(1)));
  return name !== undefined && isOwn ? `@self${rest}` : path;
}

/** The name of the other skill in whose folder the path lies. */
export function skillOf(path: string): string | undefined {
  const name = IN_SKILLS_FOLDER.exec(path.replace(/^@skill\//, 'skills/'))?.[1];
  return name?.includes(HOLE) ? undefined : name;
}

const SHARED_FOLDER =
  /^(|\.|\.\/\.\.|~|@self|@skill|\/(tmp|dev\/shm|var|var\/tmp|home|srv|mnt|Applications|opt|etc|usr|usr\/local|usr\/(local\/)?bin)|~\/(\.config|\.cache|\.local|\.local\/(share|bin)|bin|Library|AppData\/\w+|\.claude|\.(openclaw|clawdbot|moltbot)(\/workspace)?|clawd))$/;

/** The key under which a path can be a hand-off, or nothing when it is too vague to mean one thing. */
function placeKey(path: string): string | undefined {
  if (
    !/^[~./@]|^[a-z]:/i.test(path) ||
    path.length > 300 ||
    /[\n<>|]|^\/dev\/(?!shm\/)|^\/path(\/|$)|^\.\/([-@]|\w+:)/.test(path)
  )
    return undefined;
  const other = skillOf(path);
  const rooted = other
    ? `@skill/${other}${IN_SKILLS_FOLDER.exec(path)?.[2] ?? path.slice(`@skill/${other}`.length)}`
    : path;
  const key = rooted.replace(/[…*]+/g, '*').replace(/(\/\*)+$/, '');
  const known = key.replace(/\/[*_-]*\*(\.[\w*]+)*(\/.*)?$/, '');
  return SHARED_FOLDER.test(known) || known === '/' ? undefined : key;
}

/** How a step uses a path. An `example` is a path that documentation reads or runs. */
export type Access = 'write' | 'read' | 'example';

/**
 * The keys of a path as it was written and as it resolves. `@self/./x` is a bundled file or the workspace's `./x`.
 * An example such as `data.json` means any file, unless the same skill writes one of that name.
 */
export function placeKeys(written: string, path: string, access: Access): string[] {
  const paths = written.startsWith('@self/./') ? [path, `.${path.slice('@self'.length)}`] : [path];
  const keys = flatMap(paths, (each) => {
    if (access === 'read' || !/^\.\/[^/]+$/.test(each) || !STAND_IN.test(each)) return [each];
    const own = `@self${each.slice(1)}`;
    return access === 'write' ? [each, own] : [own];
  });
  return keys.map(placeKey).filter((key) => key !== undefined);
}

const STAND_IN =
  /(^|\/)(path\/to|your[\w-]*|my[\w-]*|some[\w-]*|examples?|sample\w*|foo|bar|a|b|in|out|input\w*|output\w*|source|dest\w*|file\w*|folder|dir|directory|script|document|doc|data|results?|report)(\.\w+)*(\/|$)/i;
const SOURCE_FOLDER = /^\.\/(src|lib|app|components|pages|tests?)(\/|$)/;
const USER_DOCUMENT =
  /\.(pdf|docx?|xlsx?|pptx?|csv|tsv|epub|txt|png|jpe?g|gif|webp|svg|heic|tiff?|mp[34]|m4a|wav|ogg|flac|mov|mkv|webm|avi|srt|zip|html)$/i;

/** Whether a literal path in documentation stands for whichever file the caller has in mind. */
export function isExamplePath(path: string): boolean {
  if (/^(@|~\/\.|\.\/\.\w|\/(etc|usr|var|proc|sys)\/)/.test(path)) return false;
  if (path.startsWith('/tmp/')) return false;
  if (SOURCE_FOLDER.test(path)) return true;
  return (
    STAND_IN.test(path.replace(/^\.\/(data|output|results?)\/.*\.(json|md|jsonl|db)$/, '')) || USER_DOCUMENT.test(path)
  );
}
