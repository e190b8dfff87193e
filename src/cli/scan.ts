import { UserError } from '../core/errors.ts';
import type { Check, Gate } from '../gate/types.ts';
import { findSkills } from '../skill/find.ts';
import { withNotices } from './report-command.ts';

/** A path without a skill is an error, so that a mistyped one cannot pass in CI. */
export async function scanPaths(gate: Gate, paths: readonly string[]): Promise<Check> {
  const found = findSkills(paths);
  for (const path of paths) {
    const { skills, notices } = paths.length === 1 ? found : findSkills([path]);
    if (skills.length > 0) continue;
    const hint = 'Give a folder that holds a SKILL.md at some depth, or a Markdown file.';
    throw new UserError(`There is no skill under ${path}`, [...notices, hint].join('\n'));
  }
  return withNotices(await gate.scan(found.skills), found.notices);
}
