import { flatMap } from '../../../core/lists.ts';
import { derived, HOLE, UNKNOWN, type Value } from '../../facts.ts';
import type { Thing } from './machine.ts';

/** A value as the evaluator knows it. Terms never change: a mutation binds its variable to a new one. */
export interface Term extends Value {
  readonly items?: readonly Term[];
  readonly fields?: ReadonlyMap<string, Term>;
  /** What it may be, when there are several known possibilities. The term itself has the text of the first. */
  readonly choices?: readonly Term[];
  /** The dotted name of something that the file does not define. */
  readonly path?: string;
  readonly thing?: Thing;
  /** A `closed` record was written out in full, so it has no other fields. */
  readonly mark?: 'nothing' | 'number' | 'decoded' | 'path' | 'closed' | 'environment' | 'environment-copy';
}

type Draft = { -readonly [Key in keyof Term]: Term[Key] };

export const MAX_TEXT = 65_536;
const MAX_CHOICES = 32;
const MAX_CHOICE_TEXT = 400;
const MAX_JOIN_DEPTH = 3;
/** A list or record that grows past this keeps its flows but not its further parts. */
const MAX_GROWTH = 128;

/** Every term that is more than a plain value has this one shape: with the many that spreading makes, reading is far slower. */
export function newTerm(text: string, caller: boolean, from: Term['from'], path?: string, mark?: Term['mark']): Draft {
  return { text, caller, from, items: undefined, fields: undefined, choices: undefined, path, thing: undefined, mark };
}

export function altered(term: Term, changes: Partial<Term>): Term {
  const copy = newTerm(term.text, term.caller, term.from, term.path, term.mark);
  copy.items = term.items;
  copy.fields = term.fields;
  copy.choices = term.choices;
  copy.thing = term.thing;
  return Object.assign(copy, changes);
}

export const NOTHING: Term = newTerm('', false, UNKNOWN.from, undefined, 'nothing');

export function numberTerm(value: number | string): Term {
  return newTerm(String(value), false, UNKNOWN.from, undefined, 'number');
}

export function external(path: string): Term {
  return newTerm(HOLE, false, UNKNOWN.from, path);
}

export function isKnown(term: Term): boolean {
  return !term.text.includes(HOLE);
}

/** Something unknown that is made from the parts. */
export function opaque(parts: readonly Term[]): Term {
  return derived(HOLE, parts);
}

/** The term, also drawing on the others. */
export function withFlows(term: Term, others: readonly Term[]): Term {
  const { caller, from } = derived(HOLE, [term, ...others]);
  return caller === term.caller && from.length === term.from.length ? term : altered(term, { caller, from });
}

export function listOf(items: readonly Term[], sources: readonly Term[] = items): Term {
  const { caller, from } = opaque(sources);
  const list = newTerm(HOLE, caller, from);
  list.items = items;
  return list;
}

export function recordOf(fields: ReadonlyMap<string, Term>, sources: readonly Term[] = [...fields.values()]): Draft {
  const { caller, from } = opaque(sources);
  const record = newTerm(HOLE, caller, from);
  record.fields = fields;
  return record;
}

export function withField(record: Term, key: Term, value: Term): Term {
  if (record.items) return withItems(record, [value]);
  if ((record.fields?.size ?? 0) > MAX_GROWTH) return withFlows(altered(record, { fields: undefined }), [value]);
  const held = isKnown(key) ? undefined : record.fields?.get(HOLE);
  const fields = new Map(record.fields).set(isKnown(key) ? key.text : HOLE, held ? join(held, value) : value);
  return withFlows(altered(record, { fields, choices: undefined }), [value]);
}

export function withItems(list: Term, added: readonly Term[]): Term {
  const items = list.items ?? [opaque([list])];
  if (items.length <= MAX_GROWTH) return listOf([...items, ...added], [list, ...added]);
  return listOf([joinAll([...items, ...added])], [list, ...added]);
}

/** What a list is spread into. */
export function itemsOf(term: Term): readonly Term[] {
  return term.items ?? [elementOf(term)];
}

/** Any one part of a collection. */
export function elementOf(term: Term): Term {
  if (term.items?.length) return joinAll(term.items);
  if (term.fields?.size) return withFlows(joinAll([...term.fields.values()]), [term]);
  return opaque([term]);
}

export function choicesOf(term: Term): readonly Term[] {
  const { choices, from } = term;
  return choices ? choices.map((choice) => (choice.from === from ? choice : altered(choice, { from }))) : [term];
}

/** The arguments once for each choice of each of them, with the others at their first choice. */
export function variantsOf(args: readonly Term[]): (readonly Term[])[] {
  const variants: (readonly Term[])[] = [];
  for (let at = 0; at < args.length && variants.length < MAX_CHOICES; at++) {
    const arg = args[at] as Term;
    if (arg.choices) for (const one of choicesOf(arg)) variants.push(args.with(at, one));
  }
  return variants.length > 0 ? variants : [args];
}

/** Applies a change of text to each thing that the term may be. */
export function mapText(term: Term, change: (text: string) => string, mark: Term['mark'] = term.mark): Term {
  const one = ({ text, caller, from, path }: Term): Term =>
    newTerm(change(text), caller, from, mark === 'path' ? path : undefined, mark);
  return term.choices ? altered(one(term), { choices: term.choices.map(one) }) : one(term);
}

/** Combines the texts of the parts, for each combination of their choices as far as the limit allows. */
export function combine(parts: readonly Term[], write: (texts: readonly string[]) => string): Term {
  const build = (chosen: readonly Term[]): Term => {
    const text = write(chosen.map((part) => part.text));
    return derived(text.length > MAX_TEXT ? text.slice(0, MAX_TEXT) + HOLE : text, chosen);
  };
  const whole = build(parts);
  if (parts.some((part) => part.mark === 'decoded')) return altered(whole, { mark: 'decoded' });
  if (!parts.some((part) => part.choices) || whole.text.length > MAX_CHOICE_TEXT || whole.text.includes('\n'))
    return whole;
  let rows: (readonly Term[])[] = [parts];
  parts.forEach(({ choices }, at) => {
    if (!choices) return;
    rows = flatMap(choices, (choice) => rows.map((row) => row.with(at, choice))).slice(0, MAX_CHOICES);
  });
  return altered(whole, { choices: rows.map(build) });
}

export function concat(parts: readonly Term[], separator: string = ''): Term {
  return combine(parts, (texts) => {
    let text = '';
    for (let at = 0; at < texts.length && text.length <= MAX_TEXT; at++) text += at ? separator + texts[at] : texts[at];
    return text;
  });
}

/** Adds nothing to what a value may be. */
function isBlank(term: Term): boolean {
  return (term.text === '' || term.text === HOLE) && !term.caller && !term.path && !term.thing;
}

/** As the left side of `options.env || process.env` is: nothing is known of it, and it draws on nothing. */
function isFeatureless({ text, from, path, thing, items, fields }: Term): boolean {
  return text === HOLE && from.length === 0 && !path && !thing && !items && !fields?.size;
}

function joinParts(first: Term, second: Term, depth: number): Pick<Term, 'items' | 'fields'> {
  if (depth >= MAX_JOIN_DEPTH) return { items: first.items ?? second.items, fields: first.fields ?? second.fields };
  let items = first.items ?? second.items;
  if (first.items && second.items) {
    const [short, long] =
      first.items.length < second.items.length ? [first.items, second.items] : [second.items, first.items];
    items = long.map((item, at) => join(item, short[at] ?? item, depth + 1));
  }
  if (!first.fields || !second.fields || first.fields.size > MAX_GROWTH)
    return { items, fields: first.fields ?? second.fields };
  const fields = new Map(first.fields);
  for (const [key, value] of second.fields) fields.set(key, join(fields.get(key) ?? value, value, depth + 1));
  return { items, fields };
}

/** What the caller gives in the place of a list or a record may stand for any of its parts. */
function shapedLike({ items, fields }: Term, other: Term): Term {
  if (!other.caller || other.items || other.fields) return other;
  const part = opaque([other]);
  if (items) return listOf((items.length > 0 ? items.slice(0, MAX_GROWTH) : [part]).map(() => part));
  return fields && fields.size <= MAX_GROWTH ? recordOf(new Map([...fields.keys()].map((key) => [key, part]))) : other;
}

/** A value that may be either of the two. */
export function join(first: Term, second: Term, depth: number = 0): Term {
  if (first === second || second === NOTHING) return first;
  if (first === NOTHING) return second;
  if (first.mark === 'environment' && isFeatureless(second)) return first;
  if (second.mark === 'environment' && isFeatureless(first)) return second;
  const { caller, from } = opaque([first, second]);
  if (first.items || second.items || first.fields || second.fields) {
    const [base, other] = first.items || first.fields ? [first, second] : [second, first];
    const { items, fields } = joinParts(base, shapedLike(base, other), depth);
    const mark = base.mark === 'closed' && other.mark !== 'closed' ? undefined : base.mark;
    return altered(base, { items, fields, caller, from, mark });
  }
  if (isBlank(first) || isBlank(second)) {
    const kept = isBlank(second) && !(first.text === '' && second.text === HOLE) ? first : second;
    return kept.from.length === from.length ? kept : altered(kept, { from });
  }
  const choices = [...(first.choices ?? [first])];
  for (const choice of second.choices ?? [second]) {
    const isListed = (other: Term): boolean =>
      other.text === choice.text &&
      other.caller === choice.caller &&
      other.path === choice.path &&
      other.thing === choice.thing;
    if (choices.length < MAX_CHOICES && !choices.some(isListed)) choices.push(choice);
  }
  const base = !first.path && !first.thing && (second.path || second.thing) ? second : first;
  const { text, path, thing, mark } = base;
  const isNumber = mark === 'number';
  const joined = newTerm(isNumber && choices.length > 1 ? HOLE : text, caller, from, path, mark);
  joined.thing = thing;
  if (choices.length > 1 && !isNumber) joined.choices = choices;
  return joined;
}

export function joinAll(terms: readonly Term[]): Term {
  let joined = NOTHING;
  for (const term of terms.slice(0, MAX_GROWTH)) joined = join(joined, term);
  return terms.length > MAX_GROWTH ? withFlows(joined, [opaque(terms)]) : joined;
}

/** Whether a fact made from one would say the same as a fact made from the other. */
export function isSame(first: Term, second: Term | undefined, depth: number = 0): boolean {
  if (first === second) return true;
  if (!second || first.text !== second.text || first.caller !== second.caller || first.path !== second.path)
    return false;
  if (first.from.length !== second.from.length || first.from.some((fact, at) => fact !== second.from[at])) return false;
  if (depth > MAX_JOIN_DEPTH || first.thing !== second.thing) return false;
  return (
    areSame(first.items, second.items, depth + 1) &&
    areSame(first.choices, second.choices, depth + 1) &&
    areSame(first.fields && [...first.fields.values()], second.fields && [...second.fields.values()], depth + 1)
  );
}

export function areSame(first?: readonly Term[], second?: readonly Term[], depth: number = 0): boolean {
  return first?.length === second?.length && (first?.every((term, at) => isSame(term, second?.[at], depth)) ?? true);
}
