import type { Source } from './types.ts';

/** Query parameters that say which file is meant. Any other may be a token or a signature. */
const PLAIN_PARAMETERS = new Set(
  'dl download export file format id name ownerhandle path raw ref sha slug tag v version'.split(' '),
);

/** A location that may be stored and shown. An SSH user name stays, since it is part of the address. */
export function withoutCredentials(location: string): string {
  if (!location.includes('://') || !URL.canParse(location)) return location.replace(/\/\/[^\s]*@/, '//');
  const url = new URL(location);
  if (url.protocol !== 'ssh:') url.username = '';
  url.password = '';
  for (const name of new Set(url.searchParams.keys())) {
    if (!PLAIN_PARAMETERS.has(name.toLowerCase())) url.searchParams.delete(name);
  }
  return url.href;
}

/** Another program's message, with every URL in it made safe to show. */
export function withoutCredentialsIn(text: string): string {
  return text.replace(/\b[a-z]{2,8}:\/\/[^\s']+/g, withoutCredentials);
}

/** Where a skill comes from, without a version, in one spelling. */
export function originOf({ kind, location, path }: Source): string {
  const place = withoutCredentials(location);
  const base = kind === 'local' ? place : place.replace(kind === 'git' ? /(\.git)?\/?$/ : /\/$/, '');
  return path ? `${base}/${path}` : base;
}
