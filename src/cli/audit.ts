import { isWithin, realPath } from '../core/paths.ts';
import type { Check, Gate } from '../gate/types.ts';
import { lockDrift } from '../install/drift.ts';
import { chosenSets } from './chosen-sets.ts';
import { withNotices } from './report-command.ts';

/** An audit also says where the project has drifted from its lock file. */
export async function auditSets(gate: Gate, folders: readonly string[], agent: string | undefined): Promise<Check> {
  const cwd = process.cwd();
  const check = await gate.audit(chosenSets(folders, agent, cwd));
  const isAudited = (path: string): boolean =>
    folders.length === 0 || folders.some((folder) => isWithin(realPath(folder), path));
  const drift = lockDrift(cwd).filter(({ path }) => isAudited(path));
  return withNotices(
    check,
    drift.map(({ message }) => message),
  );
}
