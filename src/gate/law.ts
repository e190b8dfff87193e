import { loadPatterns } from '../compose/patterns.ts';
import type { Level } from '../core/vocabulary.ts';
import { loadPolicy, type PolicyOptions } from '../policy/policy.ts';
import type { Law } from './judgement.ts';

/** The patterns and the policy. Waivers are read for each check, since another command may have added one. */
export async function loadLaw(options: PolicyOptions): Promise<Omit<Law, 'waivers'>> {
  const policy = await loadPolicy(options);
  const patterns = await loadPatterns(policy.extraFiles);
  const ruleLevels = new Map<string, Level>();
  if (policy.files.length > 0) {
    const { loadRules } = await import('../rules/load.ts');
    for (const { id, level } of (await loadRules(policy.extraFiles)).rules) ruleLevels.set(id, level);
    for (const file of policy.files)
      file.checkNames(
        [...ruleLevels.keys()],
        patterns.map(({ id }) => id),
      );
  }
  return { policy, patterns, ruleLevels };
}
