import { DECLARED_FIELDS, type Declaration } from '../core/label.ts';
import type { Extraction } from '../extract/extraction.ts';
import { maskSecrets } from '../skill/secrets.ts';
import type { Skill } from '../skill/types.ts';

const KEY = new RegExp(`^metadata\\.(${DECLARED_FIELDS.join('|')})(\\.|$)`, 'i');
/** Two are enough to show that a field holds more than one. */
const VALUES_KEPT = 2;
const LONGEST_VALUE = 200;

/** What the skill says of itself for the catalog, unchecked. */
export function declarationsOf({ entry }: Skill, { facts }: Extraction): Declaration[] {
  const declarations: Declaration[] = [];
  for (const fact of facts) {
    if (fact.kind !== 'declaration' || fact.site.file !== entry?.path) continue;
    const [, name, nested] = KEY.exec(fact.key) ?? [];
    const field = DECLARED_FIELDS.find((known) => known === name?.toLowerCase());
    if (!field || declarations.filter((earlier) => earlier.field === field).length === VALUES_KEPT) continue;
    const { file, line } = fact.site;
    declarations.push({
      field,
      file,
      line,
      ...(!nested && { value: maskSecrets(fact.value.slice(0, LONGEST_VALUE)) }),
    });
  }
  return declarations;
}
