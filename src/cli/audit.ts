import type { Check, Gate } from '../gate/types.ts';
import { chosenSets } from './chosen-sets.ts';

export function auditSets(gate: Gate, folders: readonly string[], agent: string | undefined): Promise<Check> {
  return gate.audit(chosenSets(folders, agent, process.cwd()));
}
