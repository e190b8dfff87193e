import { RuleSet } from './rule-set.ts';
import builtIn from './rules.static.ts';

/** Our rules, and those in the user's extra catalog files. */
export async function loadRules(extraFiles: readonly string[] = []): Promise<RuleSet> {
  if (extraFiles.length === 0) return new RuleSet(builtIn);
  const { readRules } = await import('./read-rules.ts');
  return new RuleSet(readRules(extraFiles, builtIn));
}
