import * as z from 'zod/mini';
import { UserError } from '../core/errors.ts';
import { sha256 } from '../core/hash.ts';
import { decodeText } from '../core/text.ts';
import type { Skill } from '../skill/types.ts';
import { offersOfFile } from './file.ts';
import { openGit } from './git.ts';
import { type Download, request } from './http.ts';
import { parseJson } from './json.ts';
import { SOURCE_LIMITS } from './limits.ts';
import { originOf } from './origin.ts';
import type { Offer, Session, Source } from './types.ts';

const metadataSchema = z.object({
  skill: z.nullish(z.object({ summary: z.nullish(z.string()), tags: z.nullish(z.record(z.string(), z.unknown())) })),
  latestVersion: z.nullish(z.object({ version: z.string() })),
  owner: z.nullish(z.object({ handle: z.nullish(z.string()) })),
  moderation: z.nullish(z.object({ isSuspicious: z.nullish(z.boolean()), isMalwareBlocked: z.nullish(z.boolean()) })),
});

/** A skill that the registry lists and GitHub hosts. */
const handOffSchema = z.object({
  repo: z.string().check(z.regex(/^[\w.-]+\/[\w.-]+$/)),
  commit: z.string().check(z.regex(/^[0-9a-f]{40}$/)),
  path: z.string(),
  contentHash: z.string(),
});

const ambiguousSchema = z.object({ matches: z.array(z.object({ ownerHandle: z.string(), slug: z.string() })) });

const FAULTS: Readonly<Record<number, readonly [fault: string, hint?: string]>> = {
  403: ['is blocked or hidden by the registry'],
  404: ['is not in the registry', 'Check the slug and the version.'],
  409: ['is ambiguous or incomplete in the registry', 'Name its owner: clawhub:@OWNER/SLUG'],
  410: ['was removed from the registry'],
  423: ["awaits the registry's own scan", 'Try again later.'],
  429: ['cannot be fetched, because the registry is busy', 'Try again later.'],
};

function failure({ status, bytes }: Download, { path, ref }: Source): UserError {
  const name = ref ? `${path}@${ref}` : path;
  const matches = parseJson(bytes, ambiguousSchema)?.matches.map((match) => `@${match.ownerHandle}/${match.slug}`);
  if (matches) return new UserError(`Several owners publish ${name}.`, `Choose one: ${matches.join(', ')}`);
  const [fault, hint] = FAULTS[status] ?? ['cannot be fetched from the registry'];
  const said = decodeText(bytes.subarray(0, 200)).trim().split('\n')[0];
  return new UserError(`${name} ${fault} (HTTP ${status}${said && `: ${said}`}).`, hint);
}

async function get(source: Source, route: string, query: object, session: Session): Promise<Download> {
  const url = new URL(`api/v1/${route}`, source.location.replace(/\/?$/, '/'));
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  const answer = await request(url.href, session, SOURCE_LIMITS.downloadBytes);
  if (answer.status !== 200) throw failure(answer, source);
  return answer;
}

/** The registry's hash of a folder on GitHub. Of a whole repository it takes the top files alone. */
function contentHash({ files }: Skill, folder: string): string {
  const hashed = files.filter(({ path }) => folder !== '' || !path.includes('/'));
  const sorted = hashed.sort((first, second) => first.path.localeCompare(second.path, 'en'));
  return sha256(sorted.map((file) => `${file.path}\0${file.bytes.length}\0${file.sha256}`).join('\n'));
}

async function onlySkill(offers: readonly Offer[], source: Source): Promise<Skill> {
  if (offers.length !== 1 || !offers[0]) throw new UserError(`The registry sent no single skill for ${source.path}.`);
  return offers[0].load();
}

async function fromGitHub(answer: Download, source: Source, session: Session): Promise<Skill> {
  const handOff = parseJson(answer.bytes, handOffSchema);
  if (!handOff) throw new UserError(`The registry's answer for ${source.path} is not in its documented format.`);
  const { repo, path, commit } = handOff;
  const location = `https://github.com/${repo}.git`;
  const skill = await onlySkill(await openGit({ kind: 'git', location, path, ref: commit }, session), source);
  if (contentHash(skill, path) === handOff.contentHash) return skill;
  throw new UserError(
    `${repo} at ${commit} does not have the hash that the registry gives for ${source.path}.`,
    'Nothing was installed. Tell its owner or the registry.',
  );
}

export async function openClawHub(source: Source, session: Session): Promise<Offer[]> {
  const [, givenOwner, slug = ''] = /^(?:@([^/]+)\/)?(.*)$/.exec(source.path ?? '') ?? [];
  const answer = await get(source, `skills/${encodeURIComponent(slug)}`, { ownerHandle: givenOwner }, session);
  const metadata = parseJson(answer.bytes, metadataSchema);
  if (!metadata)
    throw new UserError(
      `${originOf({ ...source, path: undefined })} is not a ClawHub registry.`,
      'Check CLAWHUB_REGISTRY.',
    );
  if (metadata.moderation?.isMalwareBlocked) throw new UserError(`The registry blocks ${source.path} as malware.`);
  if (metadata.moderation?.isSuspicious) session.notices.push(`The registry marks ${source.path} as suspicious.`);

  // The owner is kept, so that an update never follows the slug to someone else.
  const ownerHandle = givenOwner ?? metadata.owner?.handle;
  const own = { ...source, path: ownerHandle ? `@${ownerHandle}/${slug}` : slug };
  const tagged = source.ref && metadata.skill?.tags?.[source.ref];
  const asked = typeof tagged === 'string' && /^\d+\./.test(tagged) ? tagged : source.ref;
  const version = asked && asked !== 'latest' ? asked : metadata.latestVersion?.version;
  const load = async (): Promise<Skill> => {
    const query = { slug, ownerHandle, [/^\d/.test(version ?? '') ? 'version' : 'tag']: version };
    const bundle = await get(source, 'download', query, session);
    const skill = bundle.contentType.includes('json')
      ? await fromGitHub(bundle, source, session)
      : await onlySkill(
          await offersOfFile(bundle.bytes, slug, { kind: 'download', location: originOf(own) }, session),
          source,
        );
    return { ...skill, path: originOf(own) };
  };
  return [{ name: slug, description: metadata.skill?.summary ?? '', source: own, revision: version, load }];
}
