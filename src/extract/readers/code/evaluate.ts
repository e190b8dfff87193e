import { HOLE, literal, OPEN_LOOP, UNKNOWN } from '../../facts.ts';
import { evaluateCall } from './calls.ts';
import { defineClass, defineFunction } from './functions.ts';
import type { Call, Machine } from './machine.ts';
import { bind, isEnvironment, lookUp, readMember, resolvePath, settle, textTerm } from './members.ts';
import { bundledModule } from './modules.ts';
import { operate, slice } from './operators.ts';
import { Scope } from './scope.ts';
import {
  altered,
  concat,
  elementOf,
  isKnown,
  itemsOf,
  join,
  joinAll,
  listOf,
  NOTHING,
  numberTerm,
  recordOf,
  type Term,
} from './terms.ts';
import { type Field, LimitReached, type LoopNode, type Node } from './tree.ts';

const MAX_DEPTH = 700;
const BASE_STEPS = 200_000;
const STEPS_PER_CHARACTER = 30;
const MAX_UNROLLED = 8192;
/** Only a body as small as this is read once for each character. */
const MAX_UNROLLED_STEPS = 24;
const MAX_ITEMS = 65_536;

export function evaluate(machine: Machine, node: Node): Term {
  const term = reference(machine, node);
  return node.type === 'name' || node.type === 'member' ? settle(machine, term, node) : term;
}

/** Evaluates the start of a longer name, which is not yet the reading of a property. */
export function reference(machine: Machine, node: Node): Term {
  if (++machine.depth > MAX_DEPTH) throw new LimitReached('code is nested too deeply');
  const term = step(machine, node);
  machine.depth--;
  // Large values cost their size to work on, so they are charged for it.
  machine.steps += 1 + (term.text.length >> 7) + ((term.items?.length ?? term.fields?.size ?? 0) >> 2);
  if (machine.steps > BASE_STEPS + STEPS_PER_CHARACTER * machine.size) {
    throw new LimitReached('code takes too many steps to follow');
  }
  return term;
}

function step(machine: Machine, node: Node): Term {
  switch (node.type) {
    case 'text':
      return textTerm(machine, node.text);
    case 'number':
      return numberTerm(node.text);
    case 'nothing':
      return NOTHING;
    case 'name':
      return lookUp(machine, node.name, node);
    case 'member':
      return readMember(machine, reference(machine, node.object), evaluate(machine, node.key), node);
    case 'slice':
      return slice(evaluate(machine, node.object), evaluateItems(machine, node.bounds));
    case 'call':
      return evaluateCall(machine, node);
    case 'template':
      return concat(node.parts.map((part) => evaluate(machine, part)));
    case 'operation':
      return operate(
        machine,
        node.operator,
        node.operands.map((operand) => evaluate(machine, operand)),
        node,
      );
    case 'either':
      return joinAll(node.parts.map((part) => evaluate(machine, part)));
    case 'block':
      return node.scoped
        ? within(machine, new Scope(machine.scope), () => sequence(machine, node.parts))
        : sequence(machine, node.parts);
    case 'branch': {
      let result = NOTHING;
      machine.memory.fork(node.parts, (part) => {
        result = join(result, evaluate(machine, part));
      });
      return result;
    }
    case 'list':
      return listOf(evaluateItems(machine, node.parts));
    case 'record':
      return evaluateRecord(machine, node.fields);
    case 'spread':
      return evaluate(machine, node.value);
    case 'function':
      return defineFunction(machine, node);
    case 'class':
      return defineClass(machine, node);
    case 'assign': {
      const value = evaluate(machine, node.value);
      bind(machine, node.target, value, node.declares);
      return value;
    }
    case 'import':
      return importModule(machine, evaluate(machine, node.module), node);
    case 'loop':
      return loop(machine, node);
    case 'open-loop':
      return machine.reporter.member(node, OPEN_LOOP);
    case 'return': {
      const value = evaluate(machine, node.value);
      if (machine.returned) machine.returned = join(machine.returned, value);
      return NOTHING;
    }
  }
}

function sequence(machine: Machine, parts: readonly Node[]): Term {
  let result = NOTHING;
  for (const part of parts) result = evaluate(machine, part);
  return result;
}

export function within(machine: Machine, scope: Scope, run: () => Term): Term {
  const outer = machine.scope;
  machine.scope = scope;
  const result = run();
  machine.scope = outer;
  return result;
}

export function importModule(machine: Machine, module: Term, at: Call['node']): Term {
  machine.reporter.imported(at, module);
  const path = isKnown(module) ? module.text.replace(/^node:/, '') : HOLE;
  return bundledModule(machine, path) ?? resolvePath(machine, path, at);
}

export function evaluateItems(machine: Machine, nodes: readonly Node[]): Term[] {
  const items: Term[] = [];
  for (const node of nodes) {
    const term = evaluate(machine, node);
    if (node.type !== 'spread') items.push(term);
    else if (items.length > MAX_ITEMS) items.push(elementOf(term));
    else for (const item of itemsOf(term)) items.push(item);
  }
  return items;
}

export function evaluateRecord(machine: Machine, nodes: readonly Field[]): Term {
  const fields = new Map<string, Term>();
  const sources: Term[] = [];
  let copiesEnvironment = false;
  for (const node of nodes) {
    const key = node.key && evaluate(machine, node.key);
    const value = evaluate(machine, node.value);
    sources.push(value);
    if (key) {
      fields.set(isKnown(key) ? key.text : HOLE, value);
      sources.push(key);
    } else if (isEnvironment(value)) copiesEnvironment = true;
    else if (value.fields) for (const [name, field] of value.fields) fields.set(name, field);
    else fields.set(HOLE, elementOf(value));
  }
  const record = recordOf(fields, sources);
  if (copiesEnvironment) record.mark = 'environment-copy';
  else if (nodes.every(({ key }) => key)) record.mark = 'closed';
  return record;
}

/** Character codes and characters are taken one by one, since they may spell something. Other items are taken as one. */
function turnsOf(source: Term): readonly Term[] {
  const { items, text } = source;
  if (items && items.length > 3 && items.length <= MAX_UNROLLED) {
    if (items.every((item) => item.mark === 'number' || (item.text.length === 1 && isKnown(item)))) return items;
  }
  if (source.mark === 'decoded' && text.length <= MAX_UNROLLED)
    return Array.from(text, (character) => numberTerm(character.charCodeAt(0)));
  if (source.fields?.size && !source.path && !isEnvironment(source))
    return [joinAll([...source.fields.keys()].map(literal))];
  return [items ? elementOf(source) : altered(UNKNOWN, { caller: source.caller, from: source.from })];
}

function loop(machine: Machine, { target, source, body }: LoopNode): Term {
  return repeat(machine, evaluate(machine, source), (item) => {
    bind(machine, target, item, true);
    return evaluate(machine, body);
  });
}

/** The list of what `turn` gives for the items of a collection. */
export function repeat(machine: Machine, source: Term, turn: (item: Term) => Term): Term {
  const turns = turnsOf(source);
  const results: Term[] = [];
  machine.memory.fork([true, false], (isEntered) => {
    for (const item of isEntered ? turns : []) {
      const before = machine.steps;
      results.push(turn(item));
      if (results.length < turns.length && machine.steps - before > MAX_UNROLLED_STEPS + (results.length >> 7)) {
        results.push(turn(joinAll(turns)));
        break;
      }
    }
  });
  return listOf(results);
}
