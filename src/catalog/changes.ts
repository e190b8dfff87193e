import type { Label, Spot } from '../core/label.ts';
import type { Capability } from '../core/vocabulary.ts';
import { ABILITIES } from '../report/wording.ts';

export interface Reason extends Partial<Spot> {
  /** Follows the skill's name. */
  readonly why: string;
}

/** At open reach, whoever steers the agent can change anything through these. */
const CHANGING_WHEN_OPEN: readonly Capability[] = ['proc_spawn', 'net_out', 'net_in'];
const CHANGES = { request: 'sends a request that can change data', command: 'runs a command that changes things' };

function at({ file, line }: Spot, why: string): Reason {
  return { why, file, line };
}

/** The evidence that a skill changes things, or that we cannot tell. No declaration affects it. */
export function evidenceOfChange({ capabilities, change, traits, complete }: Label): Reason | undefined {
  for (const capability of ['file_write', ...CHANGING_WHEN_OPEN] as const) {
    const evidence = capabilities[capability]?.evidence.find(
      ({ reach }) => capability === 'file_write' || reach === 'open',
    );
    if (evidence) return at(evidence, `can ${ABILITIES[capability][evidence.reach]}`);
  }
  if (traits.database) return at(traits.database, 'deletes from a database');
  if (change) return at(change, CHANGES[change.kind]);
  return complete ? undefined : { why: 'has content that could not be read' };
}
