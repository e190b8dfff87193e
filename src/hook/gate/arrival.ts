import { posix } from 'node:path';
import type { Target } from '../../agents/types.ts';
import type { Candidate } from '../../gate/types.ts';
import { skillFromFiles } from '../../skill/assemble.ts';
import type { Skill } from '../../skill/types.ts';
import { isEntryName } from '../../skill/walk.ts';
import { isUnder, type Tree } from './forecast.ts';

/** A skill that a tool call would leave in a skills folder. */
export interface Arrival extends Candidate {
  readonly target: Target;
  /** The skill is there already, and the agent is changing its text. */
  readonly isEdit?: boolean;
}

export interface Arrivals {
  readonly skills: Arrival[];
  /** Something else would arrive that cannot be read beforehand. */
  unseen: boolean;
}

/** The outermost folders of a tree that hold a SKILL.md. */
export function skillFolders(tree: Tree): string[] {
  const folders = [...tree.keys()]
    .filter((path) => isEntryName(posix.basename(path)))
    .map((path) => path.slice(0, Math.max(0, path.lastIndexOf('/'))))
    .sort((a, b) => a.length - b.length);
  const outermost: string[] = [];
  for (const folder of folders) if (!outermost.some((outer) => isUnder(outer, folder))) outermost.push(folder);
  return outermost;
}

/** The known part of a tree as a skill at `path`. */
export function skillOfTree(path: string, tree: Tree): Skill {
  const nodes = [...tree].map(([name, node]) => ({ ...node, path: name || posix.basename(path) }));
  return skillFromFiles(
    path,
    nodes.filter((node) => node.kind === 'file'),
    nodes.filter((node) => node.kind === 'link'),
  );
}

/** Where a tree's SKILL.md came from, as the origin of its skill. */
export function originOfTree(tree: Tree): string | undefined {
  const [name, entry] = [...tree].find(([path]) => path === '' || isEntryName(path)) ?? [];
  if (entry?.kind !== 'file') return undefined;
  return name === '' ? entry.origin : entry.origin?.replace(/[\\/]skill\.md$/i, '');
}

export function hasUnknown(tree: Tree): boolean {
  return [...tree.values()].some(({ kind }) => kind === 'unknown');
}
