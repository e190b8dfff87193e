import { type Dirent, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { isMissing } from '../../core/errors.ts';
import { sha256 } from '../../core/hash.ts';
import type { Skill } from '../../skill/types.ts';

export const inventorySchema = z.array(
  z.union([
    z.object({ path: z.string(), size: z.number(), sha256: z.string(), executable: z.boolean() }),
    z.object({ path: z.string(), link: z.string() }),
  ]),
);

/** Everything that was put in a skill's folder. */
export type Inventory = z.output<typeof inventorySchema>;
export type Item = Inventory[number];

export interface Edit {
  readonly path: string;
  readonly kind: 'changed' | 'added' | 'deleted';
}

/** What Python and file managers leave in a folder that was only used. */
const LITTER = /(?:^|\/)(?:__pycache__\/[^/]+\.pyc|\.DS_Store|Thumbs\.db)$/;
const EDITS_NAMED = 8;

export function inventoryOf({ files, links }: Skill): Inventory {
  return [
    ...files.map(({ path, bytes, sha256, executable }) => ({ path, size: bytes.length, sha256, executable })),
    ...links.map(({ path, target }) => ({ path, link: target })),
  ];
}

/** What is at a path, a link itself included. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

function isIntact(location: string, item: Item): boolean {
  const stats = lstatSync(location);
  if ('link' in item) return stats.isSymbolicLink() && readlinkSync(location) === item.link;
  const hasMode = process.platform === 'win32' || item.executable === ((stats.mode & 0o111) !== 0);
  return stats.isFile() && stats.size === item.size && hasMode && sha256(readFileSync(location)) === item.sha256;
}

/** The paths of all but the folders under a folder. Links are not followed, and nothing is skipped. */
export function pathsUnder(folder: string): string[] {
  const paths: string[] = [];
  const prefixes = [''];
  for (const prefix of prefixes) {
    const dirents: Dirent[] = readdirSync(join(folder, prefix), { withFileTypes: true });
    for (const dirent of dirents) {
      if (dirent.isDirectory()) prefixes.push(`${prefix}${dirent.name}/`);
      else paths.push(prefix + dirent.name);
    }
  }
  return paths.sort();
}

/** How a folder differs from what was put there. */
export function editsIn(folder: string, inventory: Inventory): Edit[] {
  if (!entryAt(folder)?.isDirectory()) return [{ path: '.', kind: 'changed' }];
  const unseen = new Map(inventory.map((item) => [item.path, item]));
  const edits: Edit[] = [];
  for (const path of pathsUnder(folder)) {
    const item = unseen.get(path);
    unseen.delete(path);
    if (item ? !isIntact(join(folder, path), item) : !LITTER.test(path)) {
      edits.push({ path, kind: item ? 'changed' : 'added' });
    }
  }
  return [...edits, ...[...unseen.keys()].map((path): Edit => ({ path, kind: 'deleted' }))];
}

export function describeEdits(edits: readonly Edit[]): string {
  // A thousand added files, as from npm install, must not hide the one that was changed.
  const changedFirst = edits.toSorted(
    (first, second) => Number(second.kind === 'changed') - Number(first.kind === 'changed'),
  );
  const named = changedFirst.slice(0, EDITS_NAMED).map(({ path, kind }) => `${path} (${kind})`);
  return named.join(', ') + (edits.length > EDITS_NAMED ? `, and ${edits.length - EDITS_NAMED} more` : '');
}
