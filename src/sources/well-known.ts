import * as z from 'zod/mini';
import { UserError } from '../core/errors.ts';
import { sha256 } from '../core/hash.ts';
import { plural } from '../core/text.ts';
import { megabytes } from '../skill/limits.ts';
import type { Skill } from '../skill/types.ts';
import { offersOfFile } from './file.ts';
import { download, request } from './http.ts';
import { parseJson } from './json.ts';
import { SOURCE_LIMITS } from './limits.ts';
import { checkPaths } from './names.ts';
import { originOf, withoutCredentials } from './origin.ts';
import { type HeldEntry, heldTree, offersOfTree } from './tree.ts';
import { NotFoundError, type Offer, type Session, type Source } from './types.ts';

const SCHEMA = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';
const INDEX_PATHS = ['.well-known/agent-skills/index.json', '.well-known/skills/index.json'];
/** The protocol's own limits for one skill. */
const MOST_FILES = 1000;
const MOST_BYTES = 50 * 1024 * 1024;
const PARALLEL_FILES = 8;

const indexSchema = z.object({ $schema: z.optional(z.string()), skills: z.array(z.unknown()) });
const named = {
  name: z.string().check(z.regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u)),
  description: z.optional(z.string()),
};
const listedFiles = z.object({ ...named, files: z.array(z.string()) });
const digestedFile = z.object({
  ...named,
  type: z.enum(['skill-md', 'archive']),
  url: z.string(),
  digest: z.string().check(z.regex(/^sha256:[0-9a-f]{64}$/)),
});

interface Index extends z.output<typeof indexSchema> {
  readonly url: URL;
}

function indexUrls(location: string): URL[] {
  const site = new URL(location);
  if (site.pathname.endsWith('/index.json')) return [site];
  const folder = site.pathname.replace(/\/\.well-known\/(?:agent-)?skills\/?$|\/$/, '');
  return INDEX_PATHS.map((path) => Object.assign(new URL(site), { pathname: `${folder}/${path}` }));
}

async function findIndex(location: string, session: Session): Promise<Index> {
  for (const url of indexUrls(location)) {
    const { status, bytes } = await request(url.href, session, SOURCE_LIMITS.indexBytes);
    const shown = withoutCredentials(url.href);
    if (status >= 500 || status === 429) throw new UserError(`${shown} answered HTTP ${status}.`, 'Try again later.');
    // Many sites answer every path with their front page.
    const index = status === 200 ? parseJson(bytes, indexSchema) : undefined;
    if (!index) continue;
    if (index.$schema === undefined || index.$schema === SCHEMA) return { ...index, url };
    throw new UserError(`${shown} has a format that skillguard does not know: ${index.$schema}`, 'Upgrade skillguard.');
  }
  throw new NotFoundError(`${withoutCredentials(location)} has no index of skills under .well-known/.`);
}

async function fetchDigested(entry: z.output<typeof digestedFile>, index: URL, session: Session): Promise<Offer[]> {
  const location = new URL(entry.url, index).href;
  const { bytes } = await download(location, session, MOST_BYTES);
  if (`sha256:${sha256(bytes)}` !== entry.digest) {
    throw new UserError(
      `${withoutCredentials(location)} does not have the digest that its index gives.`,
      'Nothing was installed. The file was changed, or the index is out of date.',
    );
  }
  const fileName = entry.type === 'skill-md' ? `${entry.name}.md` : entry.name;
  return offersOfFile(bytes, fileName, { kind: 'download', location }, session);
}

async function fetchListed(entry: z.output<typeof listedFiles>, index: URL, session: Session): Promise<Offer[]> {
  const folder = new URL(`${entry.name}/`, index);
  const shown = withoutCredentials(folder.href);
  if (entry.files.length > MOST_FILES) throw new UserError(`${shown} lists more than ${plural(MOST_FILES, 'file')}.`);
  checkPaths(entry.files, shown);
  const fetchFile = async (path: string): Promise<HeldEntry> => {
    const url = new URL(path.split('/').map(encodeURIComponent).join('/'), folder);
    return { path, kind: 'file', bytes: (await download(url.href, session, MOST_BYTES)).bytes };
  };
  const files: HeldEntry[] = [];
  for (let at = 0; at < entry.files.length; at += PARALLEL_FILES) {
    files.push(...(await Promise.all(entry.files.slice(at, at + PARALLEL_FILES).map(fetchFile))));
    if (files.reduce((total, { bytes }) => total + bytes.length, 0) > MOST_BYTES) {
      throw new UserError(`${shown} is larger than ${megabytes(MOST_BYTES)}.`);
    }
  }
  return offersOfTree(heldTree(entry.name, files), { kind: 'download', location: folder.href }, session);
}

export async function openWellKnown(source: Source, session: Session): Promise<Offer[]> {
  const index = await session.once(`index ${source.location}`, () => findIndex(source.location, session));
  return index.skills.flatMap((listed, at): Offer[] => {
    const entry = (index.$schema ? digestedFile : listedFiles).safeParse(listed).data;
    if (!entry) session.notices.push(`Entry ${at + 1} of ${withoutCredentials(index.url.href)} is not valid.`);
    if (!entry || (source.path && source.path !== entry.name)) return [];
    const own = { ...source, path: entry.name };
    const load = async (): Promise<Skill> => {
      const [offer] = await ('files' in entry
        ? fetchListed(entry, index.url, session)
        : fetchDigested(entry, index.url, session));
      if (!offer || offer.source.path) throw new UserError(`${originOf(own)} has no SKILL.md at its top.`);
      return { ...(await offer.load()), path: originOf(own) };
    };
    return [{ name: entry.name, description: entry.description ?? '', source: own, load }];
  });
}
