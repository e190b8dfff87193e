import type { Label } from '../core/label.ts';
import { CAPABILITIES } from '../core/vocabulary.ts';
import { isAboutFrontmatter } from './ir.ts';

function claimsOf({ capabilities, findings, flows }: Label): Set<string> {
  return new Set([
    ...CAPABILITIES.flatMap((capability) => {
      const reach = capabilities[capability]?.reach;
      return reach === 'open' ? [capability, `open ${capability}`] : reach ? [capability] : [];
    }),
    ...findings.filter(({ rule }) => !isAboutFrontmatter(rule)).map(({ rule, level }) => `${level} ${rule}`),
    ...flows.map(({ from, to }) => `a flow from ${from.kind} to ${to.kind}`),
  ]);
}

/** The capabilities, findings and kinds of flow that a label has and an earlier one had not. */
export function gainsOver(earlier: Label, label: Label): string[] {
  const known = claimsOf(earlier);
  return [...claimsOf(label)].filter((claim) => !known.has(claim));
}
