import { UserError } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';
import { readArchive } from '../skill/archive.ts';
import { LIMITS } from '../skill/limits.ts';
import { signatureOf } from '../skill/signature.ts';
import { isEntryName } from '../skill/walk.ts';
import { SOURCE_LIMITS } from './limits.ts';
import { originOf } from './origin.ts';
import { FILE_ENDING } from './parse.ts';
import { type HeldEntry, heldTree, offersOfTree } from './tree.ts';
import { NotFoundError, type Offer, type Session, type Source } from './types.ts';

/** What zipping a working folder adds: the repository, and the Finder's resource forks. */
const PACKAGING = /^__MACOSX\/|(?:^|\/)\.git\//;

function refusal(origin: string, member: string, fault: string): UserError {
  return new UserError(
    `${origin} was refused: ${member && `${member}: `}${fault}.`,
    'Nothing was unpacked. Ask its author for a repaired copy.',
  );
}

async function unpack(bytes: Buffer, origin: string): Promise<HeldEntry[]> {
  const limits = { entries: SOURCE_LIMITS.archiveEntries, bytes: SOURCE_LIMITS.unpackedBytes };
  const { files, links, problems } = await readArchive(bytes, { ...limits, fileBytes: LIMITS.fileBytes }, 'SKILL.md');
  if (problems[0]) throw refusal(origin, problems[0].path, problems[0].detail);
  const escaping = links.find(({ escapes }) => escapes);
  if (escaping) throw refusal(origin, escaping.path, 'it is a link that leaves the archive');
  return [
    ...files.map(
      ({ path, bytes, executable }): HeldEntry => ({ path, bytes, kind: executable ? 'executable' : 'file' }),
    ),
    ...links.map(({ path, target }): HeldEntry => ({ path, bytes: Buffer.from(target), kind: 'link' })),
  ].filter(({ path }) => !PACKAGING.test(path));
}

async function offersOfArchive(bytes: Buffer, name: string, source: Source, session: Session): Promise<Offer[]> {
  const origin = originOf({ ...source, path: undefined });
  const entries = await unpack(bytes, origin);
  // A lone top folder often holds the version, so it is no part of a skill's path.
  const [top = ''] = entries[0]?.path.split('/') ?? [];
  const tree = entries.every(({ path }) => path.startsWith(`${top}/`))
    ? heldTree(
        top,
        entries.map((entry) => ({ ...entry, path: entry.path.slice(top.length + 1) })),
      )
    : heldTree(name, entries);
  const read = (wanted: readonly HeldEntry[]): Promise<Buffer[]> => {
    const link = wanted.find(({ kind }) => kind === 'link');
    if (link) throw refusal(origin, link.path, 'a skill in an archive may hold no links');
    return tree.read(wanted);
  };
  return offersOfTree({ ...tree, read }, source, session);
}

/** The name of a file without its ending, or of the folder of a SKILL.md. */
function nameOfFile(path: string): string {
  const parts = path.split(/[\\/]/).filter(Boolean);
  return parts.findLast((part) => !isEntryName(part))?.replace(FILE_ENDING, '') ?? 'skill';
}

/** The skills in one file: an archive, known by its first bytes, or else a SKILL.md. */
export async function offersOfFile(bytes: Buffer, path: string, source: Source, session: Session): Promise<Offer[]> {
  if (signatureOf(bytes)?.kind === 'archive') return offersOfArchive(bytes, nameOfFile(path), source, session);
  const head = decodeText(bytes.subarray(0, 512)).trimStart();
  const isMarkdown = head.startsWith('---') || (/\.md$/i.test(path) && !/^<(?:!doctype|html)/i.test(head));
  if (!isMarkdown)
    throw new NotFoundError(
      `${originOf(source)} is not a SKILL.md, nor a zip or tar archive.`,
      'Give the file itself, or the folder or repository that holds the skill.',
    );
  return offersOfTree(heldTree(nameOfFile(path), [{ path: 'SKILL.md', kind: 'file', bytes }]), source, session);
}
