import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { UserError } from '../core/errors.ts';
import { clawhubRegistry, githubHost, hostedReadings } from './hosts.ts';
import { withoutCredentials } from './origin.ts';
import type { Reading, Source } from './types.ts';

export const FILE_ENDING = /\.(?:zip|skill|tar|tgz|tar\.gz|md)$/i;
const SCP_ADDRESS = /^(?:\w[\w.-]*@\w[\w.-]*|\w[\w-]*\.[\w.-]+):[^:]/;

/** True for the addresses that git reaches by its own transports. `ext::` and the like name a program to run. */
export function isGitAddress(location: string): boolean {
  return /^(?:https?|ssh|git|file):\/\/[^-]/.test(location) || SCP_ADDRESS.test(location);
}

function splitAt(text: string, mark: string): [string, string | undefined] {
  const at = text.indexOf(mark);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + 1) || undefined];
}

function only(source: Source, skill?: string): Reading[] {
  return [{ source, skill }];
}

/** `owner/repo[/folder][@word]`, where the word is a skill to one installer and a ref to another. */
function shorthand(host: string, text: string, word: 'skill' | 'ref-or-skill'): Reading[] {
  const [place, suffix] = splitAt(text, '@');
  const [, name, path] = /^(\w[\w.-]*\/[\w.-]+?)(?:\.git)?(?:\/(.*))?$/.exec(place) ?? [];
  if (!name) return [];
  const source: Source = { kind: 'git', location: `https://${host}/${name}.git`, path: path || undefined };
  const asRef = suffix && word === 'ref-or-skill' ? only({ ...source, ref: suffix }) : [];
  return [...asRef, ...only(source, suffix)];
}

/** GitLab nests groups, so the repository may end at any part of the path. */
function gitlabShorthand(text: string): Reading[] {
  const [place, ref] = splitAt(text, '@');
  const parts = place.replace(/\.git$/, '').split('/');
  return parts.slice(1).flatMap((_, dropped) => {
    const end = parts.length - dropped;
    const location = `https://gitlab.com/${parts.slice(0, end).join('/')}.git`;
    const source: Source = { kind: 'git', location, path: parts.slice(end).join('/') || undefined };
    return ref ? [...only({ ...source, ref }), ...only(source, ref)] : only(source);
  });
}

function clawhubSlug(text: string): Reading[] {
  const [, owner, slug, ref] = /^(?:@?([\w.-]+)\/)?(\w[\w.-]*)(?:@([\w.+-]+))?$/.exec(text) ?? [];
  if (!slug) return [];
  return only({ kind: 'clawhub', location: clawhubRegistry(), path: owner ? `@${owner}/${slug}` : slug, ref });
}

function prefixed(prefix: string, rest: string): Reading[] {
  switch (prefix) {
    case 'github':
      return shorthand(githubHost(), rest, 'ref-or-skill');
    case 'git':
      return isGitAddress(rest) ? only({ kind: 'git', location: rest }) : prefixed('github', rest);
    case 'gitlab':
      return gitlabShorthand(rest);
    case 'gist': {
      const [, id, ref] = /^(?:[\w-]+\/)?(\w+)(?:@(\w+))?$/.exec(rest) ?? [];
      return id ? only({ kind: 'git', location: `https://gist.github.com/${id}.git`, ref }) : [];
    }
    case 'clawhub':
      return clawhubSlug(rest);
    case 'skills-sh':
      return webReadings(`https://skills.sh/${rest}`);
    default:
      return [];
  }
}

function webReadings(location: string): Reading[] {
  if (!URL.canParse(location)) return [];
  const url = new URL(location);
  const path = percentDecode(url.pathname).split('/').filter(Boolean).join('/');
  const hosted = hostedReadings(url, path);
  const as = (...kinds: Source['kind'][]): Reading[] => kinds.flatMap((kind) => only({ kind, location }));
  // A site's own path can look like a git host's page.
  if (hosted) return FILE_ENDING.test(path) ? [...hosted, ...as('download')] : hosted;
  if (path.endsWith('.git')) return as('git');
  if (FILE_ENDING.test(path)) return as('download');
  return as('well-known', 'download', 'git');
}

function remoteReadings(text: string): Reading[] {
  if (/^https?:\/\//i.test(text)) return webReadings(text);
  if (text.startsWith('git+')) return prefixed('git', text.slice('git+'.length));
  if (isGitAddress(text)) return only({ kind: 'git', location: text });
  if (text.startsWith('@')) return clawhubSlug(text);
  const [prefix, rest] = splitAt(text, ':');
  if (rest) return prefixed(prefix.toLowerCase(), rest);
  // No GitHub account has a dot in its name, so this is a URL without its scheme.
  if (/^[\w-]+\.[\w.-]+\//.test(text)) return webReadings(`https://${text}`);
  return shorthand(githubHost(), text, 'skill');
}

function localPath(text: string, cwd: string): string | undefined {
  if (/^~(?:[\\/]|$)/.test(text)) return join(homedir(), text.slice(1));
  if (text.startsWith('file://') && FILE_ENDING.test(text)) return fileURLToPath(text);
  const path = resolve(cwd, text);
  return isAbsolute(text) || /^\.\.?(?:[\\/]|$)/.test(text) || (text && existsSync(path)) ? path : undefined;
}

/** The ways to understand a source as it was typed, likeliest first. */
export function parseSource(spec: string, cwd: string): Reading[] {
  const whole = localPath(spec, cwd);
  if (whole && (existsSync(whole) || !spec.includes('#'))) return only({ kind: 'local', location: whole });

  const [text, fragment] = splitAt(spec.trim(), '#');
  const [ref, skill] = splitAt(percentDecode(fragment ?? ''), '@');
  const repository = localPath(text, cwd);
  const readings = repository ? only({ kind: 'local', location: repository }) : remoteReadings(text);
  if (readings.length === 0) {
    throw new UserError(
      `${withoutCredentials(spec)} is not a folder or file here, nor a source that skillguard knows.`,
      'Give a path, owner/repo, a git or archive URL, or clawhub:SLUG.',
    );
  }
  // On a page that already names its ref, the fragment is only a place on the page.
  return readings.map((reading) => ({
    source: { ...reading.source, ref: reading.source.ref ?? (ref || undefined) },
    skill: skill ?? reading.skill,
  }));
}
