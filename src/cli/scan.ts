import { statSync } from 'node:fs';
import { UserError } from '../core/errors.ts';
import type { Check, Gate } from '../gate/types.ts';
import { findSkills } from '../skill/find.ts';
import { withNotices } from './report-command.ts';

/** Such as the LICENSE that `skills/*` matches. */
function isOtherFile(path: string): boolean {
  return !/\.md$/i.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

/** A missing path, or no skill at all, is an error, so that a mistyped path cannot pass in CI. */
export async function scanPaths(gate: Gate, paths: readonly string[]): Promise<Check> {
  const bare =
    paths.length === 1 ? [] : paths.filter((path) => isOtherFile(path) || findSkills([path]).skills.length === 0);
  const { skills, notices } = findSkills(paths.length === 1 ? paths : paths.filter((path) => !isOtherFile(path)));
  if (skills.length === 0) {
    const hint = 'Give a folder that holds a SKILL.md at some depth, or a Markdown file.';
    throw new UserError(`There is no skill under ${paths.join(', ')}`, [...notices, hint].join('\n'));
  }
  return withNotices(await gate.scan(skills), [
    ...bare.map((path) => `${path} holds no skill, and was not scanned.`),
    ...notices,
  ]);
}
