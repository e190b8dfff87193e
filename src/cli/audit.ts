import type { SetKey } from '../agents/types.ts';
import { chosenLevel } from '../catalog/levels.ts';
import { isWithin, realPath } from '../core/paths.ts';
import type { Check, Gate } from '../gate/types.ts';
import { lockDrift } from '../install/records/drift.ts';
import { chosenSets } from './chosen-sets.ts';
import { withNotices } from './report-command.ts';

interface AuditChoice {
  readonly agent?: string | undefined;
  readonly level?: string | undefined;
}

async function auditAt(gate: Gate, sets: readonly SetKey[], level: string | undefined): Promise<Check> {
  if (level === undefined) return gate.audit(sets);
  const { auditLevel } = await import('../catalog/audit-level.ts');
  return auditLevel(gate, sets, chosenLevel(level));
}

/** An audit also says where the project has drifted from its lock file. */
export async function auditSets(gate: Gate, folders: readonly string[], { agent, level }: AuditChoice): Promise<Check> {
  const cwd = process.cwd();
  const check = await auditAt(gate, chosenSets(folders, agent, cwd), level);
  const isAudited = (path: string): boolean =>
    folders.length === 0 || folders.some((folder) => isWithin(realPath(folder), path));
  const drift = lockDrift(cwd).filter(({ path }) => isAudited(path));
  return withNotices(
    check,
    drift.map(({ message }) => message),
  );
}
