import { posix } from 'node:path';
import type { ArchiveProblem } from '../skill/archive.ts';
import { toSkillFile } from '../skill/file.ts';
import { ARCHIVE_LIMITS, LIMITS } from '../skill/limits.ts';
import type { Gap, SkillFile } from '../skill/types.ts';

const CAUSES: Readonly<Record<ArchiveProblem['cause'], Gap['cause']>> = {
  limit: 'limit',
  encrypted: 'encrypted',
  escapes: 'special-file',
  collision: 'special-file',
  'special-file': 'special-file',
  unsupported: 'unsupported',
  damaged: 'unreadable',
};

/** The files together with the members of their archives, at any depth within the limits, as `a.zip!/b`. */
export async function openArchives(onDisk: readonly SkillFile[]): Promise<{ files: SkillFile[]; gaps: Gap[] }> {
  const files = [...onDisk];
  const gaps: Gap[] = [];
  const queue = onDisk.filter(({ kind }) => kind === 'archive').map((file) => ({ file, depth: 1 }));
  let { entries, bytes } = ARCHIVE_LIMITS;
  for (const { file, depth } of queue) {
    if (depth > LIMITS.archiveDepth) {
      gaps.push({ file: file.path, cause: 'limit', detail: `it lies inside ${LIMITS.archiveDepth} other archives` });
      continue;
    }
    if (entries <= 0 || bytes <= 0) {
      gaps.push({ file: file.path, cause: 'limit', detail: 'the archives before it used up the limit' });
      continue;
    }
    const { readArchive } = await import('../skill/archive.ts');
    const name = posix.basename(file.path).replace(/\.gz$/i, '');
    const archive = await readArchive(file.bytes, { ...ARCHIVE_LIMITS, entries, bytes }, name);
    const inside = (path: string): string => (path === '' ? file.path : `${file.path}!/${path}`);
    for (const { path, cause, detail } of archive.problems) {
      gaps.push({ file: inside(path), cause: CAUSES[cause], detail });
      // A bomb costs its time even though nothing comes of it.
      if (cause === 'limit' && path === '') bytes = 0;
    }
    for (const { path } of archive.links.filter((link) => link.escapes)) {
      gaps.push({ file: inside(path), cause: 'special-file', detail: 'it is a link that leads out of its archive' });
    }
    entries -= archive.files.length + archive.links.length + archive.problems.length;
    for (const raw of archive.files) {
      const member = toSkillFile({ ...raw, path: inside(raw.path) });
      bytes -= member.bytes.length;
      files.push(member);
      if (member.kind === 'archive') queue.push({ file: member, depth: depth + 1 });
    }
  }
  return { files, gaps };
}
