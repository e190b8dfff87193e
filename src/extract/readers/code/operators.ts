import { HOLE, literal, UNKNOWN } from '../../facts.ts';
import type { Call, Machine } from './machine.ts';
import { isEnvironment } from './members.ts';
import { joinPaths } from './paths.ts';
import {
  altered,
  combine,
  concat,
  isKnown,
  itemsOf,
  listOf,
  MAX_TEXT,
  mapText,
  numberTerm,
  opaque,
  type Term,
  withItems,
} from './terms.ts';

const ARITHMETIC = new Map<string, (left: number, right: number) => number>([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['%', (left, right) => left % right],
  ['^', (left, right) => left ^ right],
  ['&', (left, right) => left & right],
]);

const PERCENT_FIELD = /%(?:\((\w+)\))?[-+ #0]?\d{0,3}(?:\.\d{1,3})?[sdrif]/g;
const BRACE_FIELD = /(?<!\{)\{(\w*)(?:[!:,][^{}]{0,20})?\}/g;

/** `compare` stands for every operator whose result says nothing of its operands. */
export function operate(machine: Machine, operator: string, operands: readonly Term[], at: Call['node']): Term {
  const [left, right] = operands as [Term, Term];
  if (operator === 'and') return operands.at(-1) ?? left;
  if (operator === 'in' && isEnvironment(right)) machine.reporter.readVariable(at, left);
  if (operator === 'compare' || operator === 'in') return UNKNOWN;
  const calculate = ARITHMETIC.get(operator);
  if (calculate && operands.every((operand) => operand.mark === 'number')) {
    return numberTerm(operands.every(isKnown) ? operands.map(({ text }) => Number(text)).reduce(calculate) : HOLE);
  }
  if (operator === '+') {
    if (operands.some((operand) => operand.items)) return withItems(left, operands.slice(1).flatMap(itemsOf));
    return left.mark === 'number' && right.text === HOLE ? opaque(operands) : concat(operands);
  }
  if (
    operator === '/' &&
    (left.mark === 'path' || operands.some(({ text, mark }) => text !== HOLE && mark !== 'number'))
  ) {
    return altered(joinPaths(operands), { mark: 'path', path: left.mark === 'path' ? left.path : undefined });
  }
  if (operator === '%') return fill(left, PERCENT_FIELD, right.items ?? [right], right.fields);
  if (operator === 'format') return formatBraces(left, itemsOf(right));
  if (operator === '|' && isEnvironment(left)) return altered(opaque(operands), { mark: 'environment-copy' });
  return opaque(operands);
}

export function formatBraces(template: Term, args: readonly Term[], named?: ReadonlyMap<string, Term>): Term {
  return fill(template, BRACE_FIELD, args, named);
}

function fill(
  template: Term,
  field: RegExp,
  args: readonly Term[],
  named: ReadonlyMap<string, Term> = new Map(),
): Term {
  const names = [...named.keys()];
  return combine([template, ...args, ...named.values()], ([text = '', ...values]) => {
    let next = 0;
    let written = 0;
    return text.replace(field, (_whole: string, key: string | undefined) => {
      const at = !key ? next++ : named.has(key) ? args.length + names.indexOf(key) : Number(key);
      const value = values[at] ?? HOLE;
      written += value.length;
      return written > MAX_TEXT ? HOLE : value;
    });
  });
}

export function reversed(term: Term): Term {
  if (term.items) return listOf(term.items.toReversed(), [term]);
  return isKnown(term) ? mapText(term, (text) => [...text].reverse().join(''), 'decoded') : opaque([term]);
}

/** The bounds are start, end and step. */
export function slice(object: Term, bounds: readonly Term[]): Term {
  const [start, end, step] = bounds.map((bound) => (bound.mark === 'nothing' ? undefined : Number(bound.text)));
  if (step === -1 && start === undefined && end === undefined) return reversed(object);
  if (step !== undefined || Number.isNaN(start) || Number.isNaN(end)) return object.items ? object : opaque([object]);
  if (object.items) return listOf(object.items.slice(start, end), [object]);
  return isKnown(object) ? mapText(object, (text) => text.slice(start, end)) : opaque([object]);
}

export function splitText(term: Term, separator: Term | undefined): Term {
  if (term.text === HOLE || term.text.length > 8192 || (separator && !isKnown(separator))) return opaque([term]);
  const pieces = separator ? term.text.split(separator.text) : term.text.trim().split(/\s+/);
  const { caller, from, mark } = term;
  const piece = (text: string): Term =>
    text.includes(HOLE) ? { text, caller, from } : altered(literal(text), { mark });
  return listOf(pieces.map(piece), [term]);
}
