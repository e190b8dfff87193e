import type { Rule } from '../rules/schema.ts';

export type RuleNotes = ReadonlyMap<string, Pick<Rule, 'level' | 'summary' | 'message' | 'remedy'>>;

/** What the rules say about themselves. Loaded on demand, since a check from the index needs no rule. */
export async function loadRuleNotes(extraFiles: readonly string[] = []): Promise<RuleNotes> {
  const { loadRules } = await import('../rules/load.ts');
  return (await loadRules(extraFiles)).byId;
}
