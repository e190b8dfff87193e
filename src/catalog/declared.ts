import { DECLARED_FIELDS, type Declaration, type DeclaredField, type Spot } from '../core/label.ts';
import { FUNCTIONS, LEVEL_CHOICES, levelNamed } from './levels.ts';
import { actionNamed } from './vocabulary.ts';
import { wordsOf } from './words.ts';

export type Fields = Partial<Record<DeclaredField, string>>;

export interface Fault extends Spot {
  readonly field: DeclaredField;
  readonly message: string;
}

/** Compass's other regulatory functions. */
const DOCUMENT_FUNCTIONS = ['loading', 'declaration', 'convening', 'recording'];
const COMPASS_DOMAINS = ['agile', 'pr', 'doc', 'code', 'codegen', 'devops', 'skill'];
const SEVERAL = /[,;|&，、]|\s(?:and|or|\/)\s/i;
const LONGEST_TERM = 64;

type Reading = { value: string } | { fault: string };

function readValue(field: DeclaredField, written: string): Reading {
  const text = written.trim().toLowerCase();
  if (SEVERAL.test(text)) return { fault: 'holds more than one value. Keep one, or split the skill.' };
  if (field === 'level') {
    const level = levelNamed(text);
    return level ? { value: level } : { fault: `is "${written}", which is no level. Use one of ${LEVEL_CHOICES}.` };
  }
  if (field === 'function') {
    if (FUNCTIONS.includes(text)) return { value: text };
    const why = DOCUMENT_FUNCTIONS.includes(text) ? 'a skill cannot offer' : 'is no function';
    return { fault: `is "${written}", which ${why}. Use one of ${FUNCTIONS.join(', ')}.` };
  }
  if (text.length <= LONGEST_TERM && /\p{L}/u.test(text)) return { value: text.replace(/[\s_]+/g, '-') };
  const example = field === 'action' ? 'A verb, such as "review",' : 'A type, such as "pdf",';
  return { fault: `is not a short name. ${example} is expected.` };
}

function readField([first, second]: readonly [Declaration, ...Declaration[]]): Reading {
  if (first.value === undefined) return { fault: 'is a mapping. Give it one word.' };
  return readValue(first.field, second ? `${first.value}, ${second.value}` : first.value);
}

/** The fields under `metadata`. A wrong one counts as undeclared. */
export function readDeclared(declarations: readonly Declaration[]): { fields: Fields; faults: Fault[] } {
  const fields: Fields = {};
  const faults: Fault[] = [];
  for (const field of DECLARED_FIELDS) {
    const [first, ...others] = declarations.filter((declaration) => declaration.field === field);
    if (!first) continue;
    const reading = readField([first, ...others]);
    if ('value' in reading) fields[field] = reading.value;
    else faults.push({ field, file: first.file, line: first.line, message: `metadata.${field} ${reading.fault}` });
  }
  return { fields, faults };
}

/** `compass-<domain>-<verb>[-<object>]`, `compass-principle-…` and `compass-method-…`. */
export function readCompassName(name: string): Fields {
  const [prefix, domain = '', verb, ...object] = wordsOf(name);
  if (prefix !== 'compass' || !verb) return {};
  if (domain === 'principle') return { function: 'citation' };
  if (domain === 'method') return { function: 'sequencing' };
  if (!COMPASS_DOMAINS.includes(domain) && !actionNamed(verb)) return {};
  return { action: verb, target: object.join('-') || domain, function: 'execution' };
}
