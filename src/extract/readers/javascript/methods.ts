import { literal, UNKNOWN } from '../../facts.ts';
import { invokeWith, report } from '../code/calls.ts';
import { argument, partial } from '../code/intrinsics.ts';
import { type Call, type Intrinsic, type Machine, table } from '../code/machine.ts';
import { COMMON_METHODS, joinItems, mapped, method, mutator, reshaped } from '../code/methods.ts';
import { operate, reversed, slice } from '../code/operators.ts';
import {
  concat,
  elementOf,
  isKnown,
  itemsOf,
  join,
  listOf,
  numberTerm,
  opaque,
  recordOf,
  type Term,
  withFlows,
  withItems,
} from '../code/terms.ts';

/** Writes all that a stream holds to another. */
export function pipe(source: Term, receiver: Term | undefined, call: Call, machine: Machine): Term | undefined {
  if (!receiver?.path) return undefined;
  return withFlows(receiver, [
    report(machine, { ...call, callee: `${receiver.path}.write`, receiver, args: [opaque([source])] }),
  ]);
}

/** The host of `(port, host, callback)` or of `({ port, host })`. */
export function hostOf({ args: [first, second] }: Call): Term | undefined {
  return first?.fields?.get('host') ?? (second?.thing || second?.fields ? undefined : second);
}

/** A server's address is reported as its `host` option, in whichever way it was given. */
const listen = method((_server, call, machine) => {
  const host = hostOf(call);
  return host && report(machine, { ...call, args: [...call.args, recordOf(new Map([['host', host]]))] });
});

const each = method((list, call, machine) =>
  call.args[0]?.thing || call.args[0]?.path ? mapped(machine, call, list, call.args[0]) : undefined,
);

/** Reads the callback, and gives something of the list itself. */
function selecting(pick: (list: Term) => Term): Intrinsic {
  return method((list, call, machine) => (each(call, machine) ? pick(list) : undefined));
}

function isCallable({ thing, path }: Term): boolean {
  return thing !== undefined || (path !== undefined && !path.endsWith(')'));
}

export const METHODS = table<Intrinsic>({
  ...COMMON_METHODS,
  'toString toISOString toLocaleString normalize flat valueOf': method((receiver) =>
    receiver.items ? receiver : concat([receiver]),
  ),
  'match matchAll charAt substr repeat splice': reshaped,
  charCodeAt: method((text, call) =>
    isKnown(text) && text.text.length === 1 && !call.args[0]?.caller
      ? numberTerm(text.text.charCodeAt(0))
      : opaque([text]),
  ),
  'slice substring': method((receiver, { args }) => slice(receiver, args)),
  reverse: method(reversed),
  listen,
  join: method((list, call) => joinItems(list, call.args[0] ?? literal(','))),
  concat: method((first, call, machine) => operate(machine, '+', [first, ...call.args], call.node)),
  unshift: mutator((list, { args }) => withItems(listOf(args), itemsOf(list))),
  'map forEach': each,
  flatMap: method((_list, call, machine) => {
    const results = each(call, machine);
    return results && listOf([elementOf(elementOf(results))]);
  }),
  filter: selecting((list) => list),
  'find findLast': selecting(elementOf),
  'some every findIndex': selecting(() => UNKNOWN),
  'sort toSorted': method((list, call, machine) => {
    invokeWith(machine, call.args[0], call, [opaque([list]), opaque([list])]);
    return list;
  }),
  reduce: method((list, call, machine) =>
    withFlows(invokeWith(machine, call.args[0], call, [argument(call, 1), elementOf(list)]), [list]),
  ),
  // biome-ignore lint/suspicious/noThenProperty: the name of a method in the code that is read
  then: method((value, call, machine) => invokeWith(machine, call.args[0], call, [value])),
  'catch finally': method((value, call, machine) => join(value, invokeWith(machine, call.args[0], call, [UNKNOWN]))),
  call: method((callee, call, machine) =>
    isCallable(callee) ? invokeWith(machine, callee, call, call.args.slice(1)) : undefined,
  ),
  apply: method((callee, call, machine) =>
    isCallable(callee) ? invokeWith(machine, callee, call, itemsOf(argument(call, 1))) : undefined,
  ),
  bind: method((callee, call) => (isCallable(callee) ? partial(callee, call.args.slice(1)) : undefined)),
  // The stream is named as data of its destination, which is then known by its usual method.
  'pipe pipeTo': method((source, call, machine) => pipe(source, call.args[0], call, machine)),
  // Middleware is added to an application, which is given back.
  use: method((application, call, machine) => {
    if (application.path !== 'express()') return undefined;
    report(machine, call);
    return application;
  }),
});
