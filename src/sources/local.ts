import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { UserError } from '../core/errors.ts';
import { realPath } from '../core/paths.ts';
import { findSkills } from '../skill/find.ts';
import { megabytes } from '../skill/limits.ts';
import { readSkill } from '../skill/read.ts';
import { isEntryName } from '../skill/walk.ts';
import { SOURCE_LIMITS } from './limits.ts';
import type { Offer, Session, Source } from './types.ts';

async function openRepository(source: Source, session: Session): Promise<Offer[]> {
  const { openGit } = await import('./git.ts');
  return openGit({ ...source, kind: 'git', location: pathToFileURL(source.location).href }, session);
}

async function openFile(source: Source, size: number, session: Session): Promise<Offer[]> {
  const { location } = source;
  if (size > SOURCE_LIMITS.downloadBytes) {
    throw new UserError(
      `${location} is larger than ${megabytes(SOURCE_LIMITS.downloadBytes)}.`,
      "Unpack it, and give the skill's folder.",
    );
  }
  if (isEntryName(basename(location)) && readdirSync(dirname(location)).length > 1) {
    session.notices.push(`Only ${location} was taken. To take the files beside it too, give its folder.`);
  }
  const { offersOfFile } = await import('./file.ts');
  return offersOfFile(readFileSync(location), location, source, session);
}

export async function openLocal(given: Source, session: Session): Promise<Offer[]> {
  const source = { ...given, location: realPath(given.location) };
  const stats = statSync(source.location, { throwIfNoEntry: false });
  if (stats?.isFile()) return openFile(source, stats.size, session);
  if (!stats?.isDirectory()) {
    const fault = stats ? 'is not a folder or a plain file' : 'does not exist';
    throw new UserError(`${given.location} ${fault}.`, 'Give a folder that holds a SKILL.md, or an archive of one.');
  }
  if (source.ref) return openRepository(source, session);

  const { skills, notices } = findSkills([source.location]);
  if (skills.length === 0 && source.location.endsWith('.git')) return openRepository(source, session);
  session.notices.push(...notices);
  return skills.map((path) => {
    const skill = readSkill(path);
    const { name, description } = skill;
    // Of a large collection only the chosen few stay in memory.
    const kept = skills.length === 1 ? skill : undefined;
    const own: Source = { kind: 'local', location: realPath(path) };
    return { name, description, source: own, load: async () => kept ?? readSkill(path) };
  });
}
