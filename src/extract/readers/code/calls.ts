import { HOLE, UNKNOWN } from '../../facts.ts';
import { evaluate, evaluateItems, evaluateRecord, reference } from './evaluate.ts';
import { construct, runClosure, runHandler } from './functions.ts';
import { type Call, type Closure, type Machine, NO_NAMES, words } from './machine.ts';
import { asData, childPath, isEnvironment, mutate, ownMember, readMember, settle } from './members.ts';
import { bundledSettings } from './modules.ts';
import { altered, choicesOf, isKnown, joinAll, newTerm, opaque, type Term, withFlows } from './terms.ts';
import type { CallNode, MemberNode, Node } from './tree.ts';

/** Methods of lists, records and strings whose names a library's clients use too. */
const SHARED_NAMES = words(
  'get set add update insert append push pop keys values find filter copy replace join format at match',
);
/** Methods that put their arguments into a library's object: a form, a message, a request, a buffer. */
const FILLERS = words(`append set add add_field add_header add_attachment attach set_content set_payload update write
  writestr writerow writerows push file directory addFile addLocalFile addLocalFolder`);
/** Calls whose result is plain data, whatever they are called on. */
const READERS = words(
  `json text read readline readlines read_text read_bytes recv getvalue arrayBuffer fetchall fetchone
  readFile readFileSync execSync execFileSync check_output load safe_load readalltext downloadstring input`,
);

const SETTINGS_PARSERS = words('json.load json.loads JSON.parse yaml.safe_load yaml.load yaml.parse js-yaml.load');
const FUNCTION_METHODS = words('call apply bind');

export function evaluateCall(machine: Machine, node: CallNode): Term {
  const { callee } = node;
  const target = reference(machine, callee.type === 'member' ? callee.object : callee);
  const key = callee.type === 'member' ? evaluate(machine, callee.key) : undefined;
  const args = evaluateItems(machine, node.args);
  const named = node.named.length > 0 ? (evaluateRecord(machine, node.named).fields ?? NO_NAMES) : NO_NAMES;
  const call: Call = { node, callee: HOLE, receiver: undefined, place: undefined, args, named, places: node.args };
  return key ? callMethod(machine, target, key, call, callee as MemberNode) : invoke(machine, target, call);
}

function directed({ node, args, named, places }: Call, callee: string, receiver?: Term, place?: Node): Call {
  return { node, callee, receiver, place, args, named, places };
}

function callMethod(machine: Machine, object: Term, key: Term, call: Call, at: MemberNode): Term {
  const { dialect } = machine;
  const own = ownMember(object, key.text);
  if (own?.thing?.kind === 'closure' && object.thing?.kind === 'class') {
    // A base class's method, reached through `super`, works on the current object.
    const self = (machine.scope.find('self') ?? machine.scope.find('this'))?.value;
    if (self?.thing?.kind === 'instance') return runClosure(machine, { ...own.thing, self }, call);
  }
  if (own?.thing || own?.path) return invoke(machine, own, call);
  const name = isKnown(key) ? key.text : HOLE;
  if (object.fields && name === HOLE) return invoke(machine, readMember(machine, object, key, at), call);
  const { path } = object;
  const callee = childPath(path ?? '?', name);
  const isModule = path !== undefined && object.from.length === 0 && !object.mark && !object.caller;
  const method = path !== undefined && dialect.functions.has(callee) ? undefined : dialect.methods.get(name);
  const isLibrarys = path !== undefined && object.mark !== 'path' && SHARED_NAMES.has(name) && !call.args[0]?.thing;
  if (method && !isLibrarys) {
    const receiver = isModule && FUNCTION_METHODS.has(name) ? object : settle(machine, object, at);
    const result = method(directed(call, callee, receiver, at.object), machine);
    if (result) return result;
  }
  if ((isModule || object.thing) && name !== HOLE) {
    const member = readMember(machine, object, key, at);
    if (member.path || member.thing) return invoke(machine, member, call);
  }
  const result = callLibrary(machine, directed(call, callee, isModule ? undefined : object, at.object));
  if (FILLERS.has(name) && !isModule && !isEnvironment(object)) {
    mutate(machine, at.object, withFlows(object, [altered(result, { caller: false })]));
  }
  return result;
}

/** Calls whatever the term is. */
export function invoke(machine: Machine, callee: Term, call: Call): Term {
  if (callee.choices) return joinAll(choicesOf(callee).map((one) => invoke(machine, one, call)));
  const { thing, path } = callee;
  if (thing?.kind === 'closure') return runClosure(machine, thing, call);
  if (thing?.kind === 'class') return construct(machine, thing, call);
  if (thing?.kind === 'native') return thing.run(call, machine) ?? UNKNOWN;
  const callable = thing && ownMember(callee, '__call__')?.thing;
  if (callable?.kind === 'closure') return runClosure(machine, callable, call);
  if (path) return callLibrary(machine, directed(call, path, callee.from.length > 0 ? callee : undefined));
  // A parameter or a table entry that the file does not resolve: its functions are read on their own.
  return opaque([callee, ...call.args, ...call.named.values()]);
}

export function invokeWith(machine: Machine, callee: Term | undefined, at: Call, args: readonly Term[]): Term {
  return invoke(machine, callee ?? UNKNOWN, { node: at.node, callee: HOLE, args, named: NO_NAMES });
}

function callLibrary(machine: Machine, call: Call): Term {
  const result = machine.dialect.functions.get(call.callee)?.(call, machine) ?? report(machine, call);
  const [content] = call.args;
  return (content && SETTINGS_PARSERS.has(call.callee) && bundledSettings(machine, content)) || result;
}

/** Keyword arguments, or the fields of an options object. */
export function namedArguments(machine: Machine, { args, named }: Call): ReadonlyMap<string, Term> {
  if (!machine.dialect.namesFields || !args.some(({ fields }) => fields)) return named;
  return new Map(args.flatMap(({ fields }) => [...(fields ?? [])]));
}

/** Emits the call, reads the callbacks that it is given, and returns its result, with any `output` of a program. */
export function report(machine: Machine, call: Call, output?: Term): Term {
  const { callee, receiver } = call;
  const named = namedArguments(machine, call);
  const reported = machine.reporter.call({ node: call.node, callee, receiver, args: call.args.map(asData), named });
  const { from } = output ? opaque([reported, output]) : reported;
  const [first] = call.args;
  // What a function makes of the caller's value is the caller's. What a service answers to it is not.
  const isCallers = first?.caller === true && first.text.startsWith(HOLE) && !callee.includes('(');
  const isInput = machine.dialect.callerInput.test(callee);
  const result = newTerm(HOLE, isCallers || isInput || receiver?.caller === true, from, `${callee}()`);

  for (const { thing } of named.size > 0 ? [...call.args, ...named.values()] : call.args) {
    if (thing?.kind === 'closure')
      schedule(machine, thing, altered(result, { caller: isInput || receiver?.caller === true }));
  }
  return READERS.has(callee.slice(callee.lastIndexOf('.') + 1)) ? opaque([result]) : result;
}

/** A callback that is registered at the top level runs later, when all that it names is defined. */
function schedule(machine: Machine, closure: Closure, source: Term): void {
  if (machine.returned) runHandler(machine, closure, source);
  else machine.queue.push(() => runHandler(machine, closure, source));
}
