import type { SetKey, SkillSet } from '../agents/types.ts';
import type { Masks } from '../compose/masks.ts';
import { sha256 } from '../core/hash.ts';
import { isWithin } from '../core/paths.ts';
import type { IndexDatabase } from './database.ts';

/** Records a set as it is on disk now. */
export function saveSet(
  index: IndexDatabase,
  set: SkillSet,
  members: readonly { readonly path: string; readonly digest: string }[],
  union: Masks,
): void {
  const key = JSON.stringify(set.key);
  const roots = JSON.stringify(set.roots);
  const contents = sha256(
    [roots, union.structural, union.open, ...members.map(({ path, digest }) => path + digest)].join('\0'),
  );
  if (
    index.use((database) => database.prepare('SELECT contents FROM sets WHERE key = ?').pluck().get(key)) === contents
  )
    return;
  index.write((database) => {
    database
      .prepare('INSERT OR REPLACE INTO sets VALUES (?, ?, ?, ?, ?)')
      .run(key, roots, contents, union.structural, union.open);
    database.prepare('DELETE FROM members WHERE set_key = ?').run(key);
    const put = database.prepare('INSERT OR REPLACE INTO members VALUES (?, ?, ?)');
    for (const { path, digest } of members) put.run(key, path, digest);
  });
}

/** The indexed sets that load from this folder. */
export function setsLoading(index: IndexDatabase, folder: string): SetKey[] {
  return index.use((database) =>
    database
      .prepare<[], { key: string; roots: string }>('SELECT key, roots FROM sets ORDER BY key')
      .all()
      .filter(({ roots }) => JSON.parse(roots).some((root: string) => isWithin(root, folder)))
      .map(({ key }): SetKey => JSON.parse(key)),
  );
}

export function dropSet(index: IndexDatabase, key: SetKey): void {
  index.write((database) => {
    database.prepare('DELETE FROM sets WHERE key = ?').run(JSON.stringify(key));
    database.prepare('DELETE FROM members WHERE set_key = ?').run(JSON.stringify(key));
  });
}
