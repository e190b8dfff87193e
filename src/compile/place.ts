import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type SkillBytes, writeSkill } from '../skill/write.ts';

export interface Placing {
  readonly root: string;
  readonly name: string;
  readonly skill: SkillBytes;
  /** An earlier output of ours is there. */
  readonly replaces: boolean;
}

/** The skill appears whole or not at all. */
export function place({ root, name, skill, replaces }: Placing): void {
  const draft = join(root, `.skillguard-draft-${process.pid}`);
  try {
    writeSkill(skill, draft, false);
    if (replaces) rmSync(join(root, name), { recursive: true });
    renameSync(draft, join(root, name));
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw error;
  }
}
