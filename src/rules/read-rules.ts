import { type DataFile, readDataFile } from '../core/data-file.ts';
import { messageOf } from '../core/errors.ts';
import { re2 } from '../core/native.ts';
import { type Rule, type RuleData, ruleFileSchema } from './schema.ts';
import { screensOf } from './screens.ts';
import { expandTerms } from './terms.ts';

const PATTERN_KEYS = [
  'pattern',
  'and',
  'unless',
  'near',
  'unlessNear',
  'elsewhere',
  'unlessElsewhere',
  'file',
  'code',
  'unlessCode',
  'from',
  'given',
] as const;

function checked(file: DataFile, keys: PropertyKey[], source: string, terms: RuleData['terms']): string {
  try {
    const expanded = expandTerms(source, terms);
    const RE2 = re2();
    if (new RE2(expanded, 'iu').test('') && keys[0] === 'rules') throw new Error('it matches empty text');
    return expanded;
  } catch (error) {
    throw file.errorAt(keys, `not a usable RE2 pattern: ${messageOf(error)}`);
  }
}

/** Adds the rule files among `paths` to what is known. Rules keep their `{{terms}}`, which are expanded on use. */
export function readRules(paths: readonly string[], known: RuleData = { terms: {}, rules: [], screens: {} }): RuleData {
  const terms = { ...known.terms };
  const rules: Rule[] = [...known.rules];
  for (const file of paths.map(readDataFile).filter(({ kind }) => kind === 'rules')) {
    const content = file.parse(ruleFileSchema);
    for (const [name, sources] of Object.entries(content.terms)) {
      if (Object.hasOwn(terms, name)) throw file.errorAt(['terms', name], 'this term is already defined');
      terms[name] = checked(file, ['terms', name], sources.join('|'), terms);
    }
    for (const [at, rule] of content.rules.entries()) {
      if (rules.some(({ id }) => id === rule.id)) throw file.errorAt(['rules', at, 'id'], 'this id is already taken');
      if (known.rules.length > 0 && rule.match.length === 0) throw file.errorAt(['rules', at], 'needs a `match` list');
      for (const [index, matcher] of rule.match.entries()) {
        for (const key of PATTERN_KEYS) {
          for (const source of [matcher[key] ?? []].flat())
            checked(file, ['rules', at, 'match', index, key], source, terms);
        }
      }
      rules.push({ ...rule, group: content.title });
    }
  }
  return { terms, rules, screens: rules.length === known.rules.length ? known.screens : screensOf(rules, terms) };
}
