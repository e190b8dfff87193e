import { HOLE, literal, UNKNOWN } from '../../facts.ts';
import { invokeWith } from './calls.ts';
import { repeat } from './evaluate.ts';
import { argument, measure, readVariable, writeVariable } from './intrinsics.ts';
import type { Call, Intrinsic, Machine } from './machine.ts';
import { isEnvironment, mutate, readMember } from './members.ts';
import { splitText } from './operators.ts';
import {
  altered,
  combine,
  concat,
  elementOf,
  isKnown,
  itemsOf,
  join,
  listOf,
  mapText,
  NOTHING,
  opaque,
  type Term,
  withField,
  withFlows,
  withItems,
} from './terms.ts';

/** A method, which always has a receiver. */
export function method(run: (receiver: Term, call: Call, machine: Machine) => Term | undefined): Intrinsic {
  return (call, machine) => run(call.receiver ?? UNKNOWN, call, machine);
}

export function mutator(change: (receiver: Term, call: Call) => Term): Intrinsic {
  return method((receiver, call, machine) => {
    const changed = change(receiver, call);
    mutate(machine, call.place, changed);
    return changed;
  });
}

function textMethod(change: (text: string) => string): Intrinsic {
  return method((receiver) => mapText(receiver, change));
}

export const unchanged: Intrinsic = method((receiver) => receiver);
export const reshaped: Intrinsic = method((receiver) => opaque([receiver]));

export function keysOf(record: Term): Term {
  return record.fields?.size && !isEnvironment(record)
    ? listOf([...record.fields.keys()].map(literal), [record])
    : opaque([record]);
}

export function valuesOf(record: Term): Term {
  return listOf([elementOf(record)], [record]);
}

export function entriesOf(record: Term): Term {
  return listOf([listOf([elementOf(keysOf(record)), elementOf(record)])], [record]);
}

export function merged(record: Term, others: readonly Term[]): Term {
  const fields = new Map([record, ...others].flatMap((one) => [...(one.fields ?? [])]));
  const mark = others.some(isEnvironment) ? 'environment-copy' : record.mark === 'closed' ? undefined : record.mark;
  return withFlows(altered(record, { fields, mark }), others);
}

export function joinItems(list: Term, separator: Term): Term {
  if (!list.items) return opaque([list]);
  return withFlows(concat(list.items, separator.text), [list, separator]);
}

/** The list of what a function gives for each item. */
export function mapped(machine: Machine, call: Call, list: Term, change: Term | undefined): Term {
  return repeat(machine, list, (item) => invokeWith(machine, change, call, [item, UNKNOWN]));
}

/** `get` is also what an HTTP client of unknown type is asked, so only a plain key counts as a look-up. */
const lookUp = method((record, call, machine) => {
  if (isEnvironment(record)) return readVariable(call, machine);
  const key = argument(call, 0);
  if (!record.fields && (key.text.includes('/') || call.named.size > 0)) return undefined;
  return join(readMember(machine, record, key, call.node), argument(call, 1));
});

const store = method((record, call, machine) => {
  if (record.mark === 'environment') return writeVariable(call, machine);
  mutate(machine, call.place, withField(record, argument(call, 0), argument(call, 1)));
  return argument(call, 1);
});

const replace = method((receiver, call, machine) => {
  const [old = UNKNOWN, fresh] = call.args;
  if (!fresh) return undefined;
  if (fresh.thing) return opaque([receiver, invokeWith(machine, fresh, call, [opaque([receiver])])]);
  // Putting the home folder in the place of `~` leaves the path as it is.
  if (fresh.text === '~') return receiver;
  if (!isKnown(old) || old.text === '' || receiver.text.length * fresh.text.length > 1 << 22)
    return withFlows(receiver, [fresh]);
  return combine([receiver, fresh], ([text = HOLE, by = HOLE]) => text.split(old.text).join(by));
});

/** Methods that mean the same in each language that has them. */
export const COMMON_METHODS: Readonly<Record<string, Intrinsic>> = {
  'strip trim': textMethod((text) => text.trim()),
  'lower toLowerCase': textMethod((text) => text.toLowerCase()),
  'upper toUpperCase': textMethod((text) => text.toUpperCase()),
  'lstrip rstrip trimEnd trimStart ljust rjust padEnd padStart zfill sort': unchanged,
  'startswith endswith startsWith endsWith includes indexOf lastIndexOf has test isdigit toFixed localeCompare':
    measure,
  split: method((receiver, call) => splitText(receiver, call.args[0])),
  'replace replaceAll': replace,
  get: lookUp,
  'set setdefault': store,
  'append push add': mutator((list, { args }) => withItems(list, args)),
  extend: mutator((list, call) => withItems(list, itemsOf(argument(call, 0)))),
  'pop shift at': method((list) => (isEnvironment(list) ? NOTHING : elementOf(list))),
  keys: method(keysOf),
  values: method(valuesOf),
  'items entries': method(entriesOf),
};
