import type { Reason } from './changes.ts';
import { type Entry, isStated } from './entry.ts';
import { AUDITOR, type SystemLevel } from './levels.ts';
import { actionNamed } from './vocabulary.ts';

function barredFromAuditor({ changes, action, level }: Entry): Reason | undefined {
  if (changes) return changes;
  if (!action || actionNamed(action.value)?.reads) return undefined;
  if (isStated(action)) return { why: `has the action ${action.value}, which is not one that only reads` };
  // A guess does not overrule an author whom the evidence bears out.
  return level?.value === AUDITOR ? undefined : { why: `seems to ${action.value}, by its name or description` };
}

/** Why the level does not see the skill, if it does not. A skill with no level is seen by all, as `cross` is. */
export function whyLeftOut(entry: Entry, level: SystemLevel): Reason | undefined {
  const barred = level === AUDITOR ? barredFromAuditor(entry) : undefined;
  const own = entry.level?.value ?? 'cross';
  return barred ?? (own === level || own === 'cross' ? undefined : { why: `is for level ${own}` });
}
