import type { Reading, Source } from './types.ts';

/** A branch name rarely has more parts than this, and each guess costs a request. */
const MOST_REF_PARTS = 5;

const GIT_HOSTS = new Set([
  'github.com',
  'gitlab.com',
  'bitbucket.org',
  'codeberg.org',
  'gitea.com',
  'git.sr.ht',
  'huggingface.co',
]);

/** Pages that show a folder or a file. The groups are the repository, and the ref with the path after it. */
const TREE_PAGES: readonly { readonly host?: RegExp; readonly path: RegExp }[] = [
  { path: /^(.+?)\/-\/(?:tree|blob|commit|tags)\/(.+)$/ },
  { path: /^([^/]+\/[^/]+)\/src\/(?:branch|tag|commit)\/(.+)$/ },
  { host: /^bitbucket\.org$/, path: /^([^/]+\/[^/]+)\/src\/(.+)$/ },
  { host: /^huggingface\.co$/, path: /^((?:datasets|spaces)\/[^/]+\/[^/]+)\/(?:tree|blob)\/(.+)$/ },
  { path: /^([^/]+\/[^/]+)\/(?:tree|blob|commit|releases\/tag)\/(.+)$/ },
];

export function githubHost(): string {
  return process.env.GH_HOST || 'github.com';
}

export function clawhubRegistry(): string {
  return process.env.CLAWHUB_REGISTRY || 'https://clawhub.ai';
}

function git(location: string, path?: string, ref?: string): Source {
  return { kind: 'git', location, path: path || undefined, ref };
}

/** `feature/x/skills/pdf` does not say where the ref ends, so each split is a reading. */
function treeReadings(repository: string, refAndPath: string): Reading[] {
  const parts = refAndPath.split('/');
  return parts.slice(0, MOST_REF_PARTS).map((_, last) => ({
    source: git(repository, parts.slice(last + 1).join('/'), parts.slice(0, last + 1).join('/')),
  }));
}

/** The readings of a page on a git host or a skill directory. Undefined for any other URL. */
export function hostedReadings(url: URL, path: string): Reading[] | undefined {
  const host = url.host.replace(/^www\./, '');
  const credentials = url.username && `${url.username}${url.password && `:${url.password}`}@`;
  const base = `${url.protocol}//${credentials}${GIT_HOSTS.has(host) ? host : url.host}`;
  const repository = (name: string): string =>
    host === 'git.sr.ht' || name.endsWith('.git') ? `${base}/${name}` : `${base}/${name}.git`;
  const parts = path.split('/');

  if (host === 'gist.github.com' && !parts.includes('raw')) {
    const [id = '', revision] = parts.length > 1 ? parts.slice(1) : parts;
    return [{ source: git(repository(id), undefined, revision) }];
  }
  if (host === 'skills.sh' && parts.length >= 2) {
    return [{ source: git(`https://github.com/${parts[0]}/${parts[1]}.git`), skill: parts[2] }];
  }
  if (/^clawhub\.(?:ai|com)$/.test(host) && parts.length >= 2 && parts[0] !== 'api') {
    const slug = parts[0] === 'skills' ? parts[1] : `@${parts[0]?.replace(/^@/, '')}/${parts.at(-1)}`;
    return [{ source: { kind: 'clawhub', location: clawhubRegistry(), path: slug } }];
  }
  if (parts.at(-2) === '_git') {
    const folder = url.searchParams.get('path')?.replace(/^\//, '');
    return [{ source: git(`${base}/${encodeURI(path)}`, folder, url.searchParams.get('version')?.slice(2)) }];
  }
  if (host === 'git.sr.ht') {
    const [, name, ref, folder] = /^(~[^/]+\/[^/]+)\/tree\/(.+?)(?:\/item\/(.+))?$/.exec(path) ?? [];
    if (name) return [{ source: git(repository(name), folder, ref) }];
  }
  for (const page of TREE_PAGES) {
    const [, name, refAndPath] = ((page.host?.test(host) ?? true) && page.path.exec(path)) || [];
    if (name && refAndPath) return treeReadings(repository(name), refAndPath);
  }
  const isFile = /\/(?:raw|resolve|archive|zipball|tarball|releases|downloads|get)\//.test(path);
  if ((GIT_HOSTS.has(host) || host === githubHost()) && parts.length >= 2 && !isFile) {
    const hasGroups = host === 'gitlab.com' || host === 'huggingface.co';
    const end = hasGroups ? parts.length : 2;
    return [{ source: git(repository(parts.slice(0, end).join('/')), parts.slice(end).join('/')) }];
  }
  return undefined;
}
