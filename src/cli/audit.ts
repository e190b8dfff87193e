import type { Check, Gate } from '../gate/types.ts';
import { lockDrift } from '../install/drift.ts';
import { chosenSets } from './chosen-sets.ts';
import { withNotices } from './report-command.ts';

/** An audit of agents also says where the project has drifted from its lock file. */
export async function auditSets(gate: Gate, folders: readonly string[], agent: string | undefined): Promise<Check> {
  const cwd = process.cwd();
  const check = await gate.audit(chosenSets(folders, agent, cwd));
  return folders.length > 0
    ? check
    : withNotices(
        check,
        lockDrift(cwd).map(({ message }) => message),
      );
}
