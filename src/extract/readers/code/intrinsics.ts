import { gunzipSync, inflateSync } from 'node:zlib';
import type { Language } from '../../../skill/types.ts';
import { HOLE, literal, UNKNOWN } from '../../facts.ts';
import { invoke, invokeWith, namedArguments, report } from './calls.ts';
import { importModule } from './evaluate.ts';
import { termOf } from './functions.ts';
import type { Call, Intrinsic, Machine } from './machine.ts';
import { asData, isEnvironment, mutate } from './members.ts';
import { joinPaths, TEMP } from './paths.ts';
import {
  altered,
  concat,
  isKnown,
  itemsOf,
  join,
  listOf,
  mapText,
  NOTHING,
  newTerm,
  opaque,
  recordOf,
  type Term,
  withFlows,
} from './terms.ts';

const MAX_INFLATED = 1 << 20;

export function argument({ args, named }: Call, at: number, name: string = ''): Term {
  return args[at] ?? named.get(name) ?? NOTHING;
}

/** A function of its first argument alone. */
export function unary(change: (term: Term) => Term): Intrinsic {
  return (call) => change(argument(call, 0));
}

export function always(term: Term): Intrinsic {
  return () => term;
}

export const identity: Intrinsic = unary((term) => term);
/** The result tells nothing of what went in. */
export const measure: Intrinsic = always(UNKNOWN);
/** The result holds the arguments in another form. */
/** A serialised record keeps its braces, so that one of its fields is not taken for the whole of a body. */
export const transform: Intrinsic = ({ args }) => {
  const result = opaque(args.map(asData));
  return args[0]?.fields?.size ? altered(result, { text: `{${HOLE}}` }) : result;
};

export const print: Intrinsic = (call, machine) => {
  machine.reporter.print(call);
  return NOTHING;
};

export const load: Intrinsic = (call, machine) => importModule(machine, argument(call, 0, 'name'), call.node);

export const readVariable: Intrinsic = (call, { reporter }) =>
  join(reporter.readVariable(call.node, argument(call, 0, 'key')), argument(call, 1, 'default'));

export const writeVariable: Intrinsic = (call, { reporter }) => {
  reporter.writeVariable(call.node, argument(call, 0), argument(call, 1));
  return NOTHING;
};

export function copyOf(term: Term): Term {
  return isEnvironment(term) ? altered(term, { mark: 'environment-copy' }) : term;
}

/** The result of a call, with the text of the place that it stands for. */
export function standingFor(result: Term, place: Term): Term {
  const one = ({ text, caller }: Term): Term => newTerm(text, caller, result.from, result.path, result.mark);
  return altered(one(place), { choices: place.choices?.map(one) });
}

/** Opens a file, a connection or a request, which then has its target as its text. */
export function handle(...names: readonly string[]): Intrinsic {
  return (call, machine) => {
    const named = namedArguments(machine, call);
    const place = names.map((name) => named.get(name)).find(Boolean) ?? call.args[0] ?? UNKNOWN;
    return standingFor(report(machine, call), place.fields ? UNKNOWN : (place.items?.[0] ?? place));
  };
}

/** Connects a socket, which from then on has its peer as its text. */
export function connector(pick: (call: Call) => Term): Intrinsic {
  return (call, machine) => {
    const peer = pick(call);
    const { receiver } = call;
    const result = report(machine, { ...call, args: [peer, ...call.args.filter(({ thing }) => thing)] });
    if (receiver) mutate(machine, call.place, standingFor(withFlows(receiver, [result]), peer));
    return standingFor(result, peer);
  };
}

/** Lists a folder or a pattern. Each item has the pattern as its text. */
export function listing(pattern: (call: Call) => Term, isPath: boolean = false): Intrinsic {
  return (call, machine) => {
    const result = report(machine, call);
    const { receiver } = call;
    return listOf([
      standingFor(isPath ? altered(result, { mark: 'path', path: receiver?.path }) : opaque([result]), pattern(call)),
    ]);
  };
}

export const temporary: Intrinsic = (call, machine) => standingFor(report(machine, call), joinPaths([TEMP, UNKNOWN]));

/** Runs a string as code. */
export function interpreter(language: Language, pick: (call: Call) => Term = (call) => argument(call, 0)): Intrinsic {
  return (call, machine) => withFlows(report(machine, call), [machine.reporter.embed(call.node, language, pick(call))]);
}

/** An environment that is only handed to a child is not taken as data. */
function withoutEnvironment(call: Call): Call {
  const strip = (fields: ReadonlyMap<string, Term>): Map<string, Term> =>
    new Map([...fields].filter(([key]) => key !== 'env'));
  const args = call.args
    .filter((arg) => !isEnvironment(arg))
    .map((arg) => (arg.fields?.has('env') ? recordOf(strip(arg.fields)) : arg));
  return { ...call, args, named: strip(call.named) };
}

/** Runs a program. `pick` gives an argument vector as a list, or else a line for the shell. */
export function spawner(pick: (call: Call, named: ReadonlyMap<string, Term>) => Term): Intrinsic {
  return (written, machine) => {
    const call = withoutEnvironment(written);
    const named = namedArguments(machine, call);
    const command = pick(call, named);
    const stdin = named.get('input') ?? named.get('stdin');
    const usesShell = !command.items || named.get('shell')?.text === 'true';
    const output = usesShell
      ? machine.reporter.embed(call.node, 'shell', command.items ? concat(command.items, ' ') : command, stdin)
      : machine.reporter.run(call.node, command.items ?? [], stdin);
    return altered(report(machine, call, output), { caller: false });
  };
}

export function vector(program: Term, args: Term | undefined): Term {
  return listOf(args && !args.fields && !args.thing ? [program, ...itemsOf(args)] : [program]);
}

/** Calls its argument at `at` with those that follow, as a thread pool or a timer does. */
export function forwarder(at: number): Intrinsic {
  return (call, machine) => {
    const callee = call.args[at];
    if (!callee?.thing && !callee?.path) return undefined;
    return invoke(machine, callee, { node: call.node, callee: HOLE, args: call.args.slice(at + 1), named: call.named });
  };
}

export function partial(callee: Term, bound: readonly Term[]): Term {
  if (bound.length === 0) return callee;
  return termOf({
    kind: 'native',
    run: (call: Call, machine: Machine) => invokeWith(machine, callee, call, [...bound, ...call.args]),
  });
}

/** Bytes are kept as Latin-1 text, so that they can be decoded again. */
export function decode(term: Term, encoding: keyof typeof DECODERS): Term {
  if (!isKnown(term)) return opaque([term]);
  return mapText(term, (text) => DECODERS[encoding](text), 'decoded');
}

const DECODERS = {
  base64: (text: string): string => Buffer.from(text, 'base64').toString('latin1'),
  hex: (text: string): string => Buffer.from(text.replace(/\s/g, ''), 'hex').toString('latin1'),
  percent: (text: string): string =>
    text.replace(/%([\da-f]{2})/gi, (_whole, code: string) => String.fromCharCode(Number.parseInt(code, 16))),
  rot13: (text: string): string =>
    text.replace(/[a-z]/gi, (letter) =>
      String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
    ),
  zlib: (text: string): string => {
    try {
      const inflate = text.startsWith('\x1f') ? gunzipSync : inflateSync;
      return inflate(Buffer.from(text, 'latin1'), { maxOutputLength: MAX_INFLATED }).toString('latin1');
    } catch {
      return HOLE;
    }
  },
};

export function fromCodes(codes: readonly Term[]): Term {
  const characters = codes.map((code) =>
    code.mark === 'number' && isKnown(code) ? String.fromCharCode(Number(code.text)) : HOLE,
  );
  const text = characters.includes(HOLE) ? HOLE : characters.join('');
  return text === HOLE ? opaque(codes) : altered(literal(text), { mark: 'decoded' });
}
