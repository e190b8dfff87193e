import { derived, FROM_CALLER, HOLE, literal, UNKNOWN } from '../../facts.ts';
import { evaluate, reference } from './evaluate.ts';
import { runClosure } from './functions.ts';
import { type Call, type Machine, NO_NAMES, type Thing } from './machine.ts';
import { bundledModule } from './modules.ts';
import { altered, elementOf, external, isKnown, join, listOf, newTerm, opaque, type Term, withField } from './terms.ts';
import type { Node } from './tree.ts';

type At = Call['node'];

/** A chain of calls that is longer than this names nothing that a catalog lists. */
const MAX_PATH = 160;

/** What a dotted name from outside the file stands for. */
export function resolvePath(machine: Machine, written: string, at: At): Term {
  const { aliases, constants, environments, callerInput } = machine.dialect;
  const path = aliases.get(written) ?? written;
  if (environments.has(path)) return machine.reporter.environment(at);
  const fromOwnFile = machine.dialect.ownFile.get(path);
  if (fromOwnFile) return fromOwnFile(literal(`@self/${machine.reporter.snippet.site.file}`));
  return constants.get(path) ?? (callerInput.test(path) ? altered(FROM_CALLER, { path }) : external(path));
}

export function lookUp(machine: Machine, name: string, at: At): Term {
  const value = machine.scope.find(name)?.value;
  if (value) return value;
  const { documented, input } = machine.reporter.snippet;
  if (name.includes(HOLE)) return input ?? (documented ? FROM_CALLER : UNKNOWN);
  return resolvePath(machine, (documented && machine.dialect.implied.get(name)) || name, at);
}

export function childPath(path: string, key: string): string {
  if (path === '') return key;
  return path.length > MAX_PATH ? `?.${key}` : `${path}.${key}`;
}

export function isEnvironment(term: Term): boolean {
  return term.mark === 'environment' || term.mark === 'environment-copy';
}

/** A member that the file defines, with a method bound to its object. */
export function ownMember(object: Term, key: string): Term | undefined {
  const { thing } = object;
  const found = (thing && 'members' in thing && thing.members.find(key)?.value) || object.fields?.get(key);
  if (found?.thing?.kind !== 'closure' || !found.thing.node.self || found.thing.self) return found;
  return altered(found, { thing: { ...found.thing, self: object } });
}

function extendedBy(thing: Thing): string | undefined {
  return thing.kind === 'instance' ? thing.of.extended : thing.kind === 'class' ? thing.extended : undefined;
}

export function readMember(machine: Machine, object: Term, key: Term, at: At): Term {
  const own = key.choices ? undefined : ownMember(object, key.text);
  if (own?.thing?.kind === 'closure' && own.thing.node.isGetter) {
    return runClosure(machine, own.thing, { node: at, callee: key.text, args: [], named: NO_NAMES });
  }
  if (own) return own;
  const property = machine.dialect.properties.get(key.text)?.(object);
  if (property) return property;
  if (isEnvironment(object)) return machine.reporter.readVariable(at, key);
  if (object.items) return (key.mark === 'number' && object.items.at(Number(key.text))) || elementOf(object);
  if (object.fields && !object.path && (key.choices || !isKnown(key))) return elementOf(object);
  const extended = object.thing && extendedBy(object.thing);
  if (extended) return external(`${extended}().${key.text}`);
  if (object.path === undefined || key.mark === 'number') {
    // That the caller gave one field of a closed record does not make an absent one the caller's.
    const isAbsent = object.mark === 'closed' && object.fields !== undefined;
    return object.fields?.get(HOLE) ?? newTerm(HOLE, object.caller && !isAbsent, object.from);
  }
  const path = childPath(object.path, key.text);
  if (object.from.length > 0 || object.caller) return newTerm(HOLE, object.caller, object.from, path);
  const submodule = machine.reporter.snippet.site.language === 'python' ? bundledModule(machine, path) : undefined;
  const resolved = submodule ?? resolvePath(machine, path, at);
  return isKnown(key) ? resolved : altered(opaque([key]), { path });
}

/** Reports the reading of a library's property. A name that documentation leaves undefined is a placeholder. */
export function settle(machine: Machine, term: Term, at: At): Term {
  const { path } = term;
  if (!path || term.from.length > 0 || term.caller || term.mark) return term;
  if (path.includes('.')) return altered(term, { from: machine.reporter.member(at, path).from });
  return machine.reporter.snippet.documented ? altered(term, { caller: true }) : term;
}

/** An object of the file's own class as plain data, for a library that takes it. */
export function asData(term: Term): Term {
  if (term.thing?.kind !== 'instance') return term;
  const cells = new Map([...term.thing.of.members.cells, ...term.thing.members.cells]);
  const values = [...cells.values()].flatMap(({ value }) => value ?? []);
  return derived(HOLE, [term, ...values]);
}

/** Gives a value to a variable, a member or a pattern of them. */
export function bind(machine: Machine, target: Node, value: Term, declares: boolean): void {
  switch (target.type) {
    case 'name': {
      const cell = declares
        ? machine.scope.own(target.name)
        : (machine.scope.find(target.name) ?? machine.globals.own(target.name));
      cell.rebound = cell.value !== undefined;
      machine.memory.write(cell, machine.reporter.gather(value, target.line));
      return;
    }
    case 'member': {
      const object = reference(machine, target.object);
      const key = evaluate(machine, target.key);
      if (object.mark === 'environment') machine.reporter.writeVariable(target, key, value);
      else if (object.thing && 'members' in object.thing) {
        machine.memory.write(object.thing.members.own(key.text), machine.reporter.gather(value, target.line));
      } else mutate(machine, target.object, withField(object, key, value));
      return;
    }
    case 'assign':
      bind(machine, target.target, join(value, evaluate(machine, target.value)), declares);
      return;
    case 'spread':
      bind(machine, target.value, value, declares);
      return;
    case 'list':
      target.parts.forEach((part, at) => {
        const rest = part.type === 'spread' && (value.items ? listOf(value.items.slice(at), [value]) : opaque([value]));
        bind(machine, part, rest || (value.items?.[at] ?? elementOf(value)), declares);
      });
      return;
    case 'record':
      for (const { key, value: part } of target.fields) {
        const at = { line: firstLine(part) };
        bind(machine, part, key ? readMember(machine, value, evaluate(machine, key), at) : value, declares);
      }
      return;
    default:
      evaluate(machine, target);
  }
}

function firstLine(pattern: Node): number {
  if (pattern.type === 'assign') return firstLine(pattern.target);
  if (pattern.type === 'record') return pattern.fields[0] ? firstLine(pattern.fields[0].value) : 0;
  return 'line' in pattern ? pattern.line : 0;
}

/** Stores the changed form of an object in the place that it was read from. */
export function mutate(machine: Machine, place: Node | undefined, value: Term): void {
  if (place?.type === 'member') bind(machine, place, value, false);
  else if (place?.type === 'name') {
    const cell = machine.scope.find(place.name);
    if (cell) machine.memory.write(cell, machine.reporter.gather(value, place.line));
  }
}

export function textTerm(machine: Machine, text: string): Term {
  const { input } = machine.reporter.snippet;
  return input && text.includes(HOLE) ? derived(text, [input]) : literal(text);
}
