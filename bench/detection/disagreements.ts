import type { Capabilities } from '../../src/core/label.ts';
import { printable } from '../../src/core/text.ts';
import type { Capability } from '../../src/core/vocabulary.ts';
import { degreeOf, type LabelledSkill } from './labels.ts';

const DEGREE_NAMES = ['absent', 'fixed', 'open'] as const;

export function printDisagreements(
  skills: readonly (LabelledSkill & { readonly capabilities: Capabilities })[],
  name: Capability,
): void {
  for (const { id, why, truth, capabilities } of skills) {
    const label = capabilities[name];
    const found = degreeOf(label?.reach);
    if (found === truth[name]) continue;
    const side = found > truth[name] ? 'EXTRA' : 'MISSED';
    console.log(`${side} ${name}: labelled ${DEGREE_NAMES[truth[name]]}, found ${DEGREE_NAMES[found]}: ${id}`);
    console.log(`    ${why}`);
    for (const { file, line, excerpt, reach, prose } of label?.evidence.slice(0, 2) ?? []) {
      console.log(printable(`    ${file}:${line} (${reach}${prose ? ', prose' : ''}) ${excerpt}`));
    }
  }
}
