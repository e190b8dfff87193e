import { FROM_CALLER, HOLE, UNKNOWN } from '../../facts.ts';
import { evaluate, reference, within } from './evaluate.ts';
import { type Account, type Call, type Class, type Closure, type Machine, NO_NAMES, type Thing } from './machine.ts';
import { bind, mutate, ownMember } from './members.ts';
import { inFile } from './modules.ts';
import { Scope } from './scope.ts';
import { altered, join, listOf, NOTHING, opaque, recordOf, type Term, withFlows } from './terms.ts';
import type { ClassNode, FunctionNode, Node } from './tree.ts';

/** A function is read afresh for each call until it has cost this much. Its further calls are merged and read as one. */
const STEPS_PER_FUNCTION = 1200;
const MAX_CALL_DEPTH = 250;
const CLOSING_ROUNDS = 3;
/** Decorators that pass a call on as it is, and bring no caller of their own. */
const TRANSPARENT = /^(?:functools|contextlib|abc|typing|tenacity|backoff|retry\w*|cachetools)\./;

export function termOf(thing: Thing): Term {
  return altered(UNKNOWN, { thing });
}

export function defineFunction(machine: Machine, node: FunctionNode): Term {
  const decorator = node.decorators
    .map((one) => reference(machine, one))
    .find(({ path }) => path?.includes('.') && !TRANSPARENT.test(path));
  const { snippet } = machine.reporter;
  const closure: Closure = { kind: 'closure', node, scope: machine.scope, snippet, decorator };
  // An imported file was read on its own, so only the functions that are called are read again.
  const runs = snippet === machine.entry || decorator ? 0 : 1;
  const account = machine.accounts.get(node);
  if (account) account.closure = closure;
  else machine.accounts.set(node, { closure, runs, steps: 0, active: false });
  return termOf(closure);
}

export function defineClass(machine: Machine, node: ClassNode): Term {
  const bases = node.bases.map((base) => reference(machine, base));
  const base = bases.map(({ thing }) => thing).find((thing) => thing?.kind === 'class');
  const extended = base?.extended ?? bases.find(({ path }) => path?.includes('.'))?.path;
  const defined: Class = { kind: 'class', members: new Scope(base?.members), base, extended };
  const outer = new Scope(machine.scope);
  outer.own('super').value = base ? termOf(base) : altered(UNKNOWN, { path: extended && `${extended}()` });
  const body = new Scope(outer);
  within(machine, body, () => evaluate(machine, node.body));
  for (const [name, { value }] of body.cells) {
    const account = value?.thing?.kind === 'closure' ? machine.accounts.get(value.thing.node) : undefined;
    // A method does not see its siblings as variables.
    if (account) Object.assign(account, { owner: defined, closure: { ...account.closure, scope: outer } });
    defined.members.own(name).value = account ? termOf(account.closure) : value;
  }
  return termOf(defined);
}

/** Without a call, the constructor's arguments come from the caller. */
export function construct(machine: Machine, of: Class, call?: Call): Term {
  const members = new Scope(of.members);
  const instance = termOf({ kind: 'instance', of, members });
  of.latest = instance;
  const initialiser = ownMember(instance, machine.dialect.constructorName)?.thing;
  if (initialiser?.kind === 'closure') {
    if (call) runClosure(machine, initialiser, call);
    else runEntry(machine, initialiser);
  } else if (call) {
    const declared = [...of.members.cells].filter(([, { value }]) => !value?.thing).map(([name]) => name);
    for (const [at, value] of call.args.entries()) members.own(declared[at] ?? HOLE).value = value;
    for (const [name, value] of call.named) members.own(name).value = value;
  }
  return instance;
}

function parameterName(param: Node): string {
  return param.type === 'name' ? param.name : param.type === 'assign' ? parameterName(param.target) : '';
}

function bindParameters(machine: Machine, { node, decorator }: Closure, { args, named }: Call): void {
  const unlisted = named.get(HOLE) ?? (decorator ? FROM_CALLER : undefined);
  node.params.forEach((param, at) => {
    if (param.type === 'spread') {
      bind(machine, param, param.value.type === 'spread' ? recordOf(named) : listOf(args.slice(at)), true);
      return;
    }
    const given = named.get(parameterName(param)) ?? args[at];
    if (given && given !== NOTHING && param.type === 'assign') bind(machine, param.target, given, true);
    else bind(machine, param, given ?? unlisted ?? NOTHING, true);
  });
}

function postpone(account: Account, call: Call): Term {
  const earlier = account.postponed ?? call;
  const longer = earlier.args.length > call.args.length ? earlier.args : call.args;
  const args = longer.map((_, at) => join(earlier.args[at] ?? NOTHING, call.args[at] ?? NOTHING));
  account.postponed = {
    ...call,
    args,
    places: undefined,
    named: join(recordOf(earlier.named), recordOf(call.named)).fields ?? NO_NAMES,
  };
  const inputs = [...call.args, ...call.named.values()];
  if (inputs.length === 0) return account.result ?? UNKNOWN;
  const { from, path } = account.result ?? NOTHING;
  return altered(opaque([{ text: HOLE, caller: false, from }, ...inputs]), { path });
}

/** Reads a function's body with these arguments. A list or record that it changes is changed for its caller too. */
export function runClosure(machine: Machine, closure: Closure, call: Call): Term {
  const { node } = closure;
  const account = machine.accounts.get(node) as Account;
  if (
    account.active ||
    machine.depth > MAX_CALL_DEPTH ||
    (account.runs > 0 && account.steps > STEPS_PER_FUNCTION && !isTiny(account))
  ) {
    account.closure = closure;
    return machine.reporter.gather(postpone(account, call), call.node.line);
  }
  const { returned, steps } = machine;
  const scope = new Scope(closure.scope);
  if (node.self) scope.own(node.self).value = closure.self ?? UNKNOWN;
  account.active = true;
  account.runs++;
  machine.returned = NOTHING;
  inFile(machine, closure.snippet, scope, () => {
    bindParameters(machine, closure, call);
    return evaluate(machine, node.body);
  });
  const result = machine.reporter.gather(machine.returned, node.line);
  account.result = result;
  account.active = false;
  account.steps += machine.steps - steps;
  machine.returned = returned;
  call.places?.forEach((place, at) => {
    const cell = scope.cells.get(parameterName(node.params[at] ?? place));
    const given = call.args[at];
    if (cell?.value && !cell.rebound && cell.value !== given && (given?.items || given?.fields))
      mutate(machine, place, cell.value);
  });
  return result;
}

/** Costs about as much to read as to put off. */
function isTiny({ steps, runs }: Account): boolean {
  return steps < runs * 24;
}

/** Runs a function that a library calls with `source` as its `$N`, and reports what it returns to the library. */
export function runHandler(machine: Machine, closure: Closure, source: Term): Term {
  const { node } = closure;
  const args = node.params.map((_, at): Term => altered(opaque([source]), { path: `${source.path}.$${at}` }));
  const result = runClosure(machine, closure, { node, callee: node.name, args, named: NO_NAMES });
  if (result.from.length > 0)
    inFile(machine, closure.snippet, machine.scope, () =>
      machine.reporter.call({ node, callee: `${source.path}.$return`, args: [result], named: NO_NAMES }),
    );
  return result;
}

/** Runs a function that the file does not call. A parameter that has a default keeps it. */
function runEntry(machine: Machine, closure: Closure): void {
  const { node, decorator } = closure;
  if (decorator) runHandler(machine, closure, withFlows(decorator, [FROM_CALLER]));
  else {
    const args = node.params.map((param) =>
      param.type === 'assign' && param.value.type !== 'nothing' ? NOTHING : FROM_CALLER,
    );
    const result = runClosure(machine, closure, { node, callee: node.name, args, named: new Map([[HOLE, UNKNOWN]]) });
    machine.reporter.release([result]);
  }
}

function runUncalled(machine: Machine, account: Account): void {
  const { owner, closure } = account;
  const self = owner && (owner.latest ?? construct(machine, owner));
  if (account.runs === 0) runEntry(machine, self ? { ...closure, self } : closure);
}

function drainQueue(machine: Machine): void {
  for (const run of machine.queue) run();
  machine.queue.length = 0;
}

/** Reads what the top level did not reach: entry points first, so that their helpers get real arguments. */
export function runRemaining(machine: Machine, called: ReadonlySet<string>): void {
  const { accounts, dialect } = machine;
  drainQueue(machine);
  const isUnread = ({ runs, postponed }: Account): boolean => runs === 0 && !postponed;
  const runEntryPoints = (): void => {
    for (const [{ name }, account] of accounts) {
      if (isUnread(account) && !called.has(name) && name !== dialect.constructorName) runUncalled(machine, account);
    }
  };
  runEntryPoints();
  for (const account of [...accounts.values()].reverse()) if (isUnread(account)) runUncalled(machine, account);
  for (let round = 0; round < CLOSING_ROUNDS || [...accounts.values()].some(({ runs }) => runs === 0); round++) {
    for (const account of accounts.values()) {
      const { postponed, closure } = account;
      if (postponed && (round < CLOSING_ROUNDS || account.runs === 0)) {
        Object.assign(account, { postponed: undefined, steps: 0 });
        runClosure(machine, closure, postponed);
        account.steps = Number.POSITIVE_INFINITY;
      } else if (account.runs === 0) runUncalled(machine, account);
    }
  }
}
