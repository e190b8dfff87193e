import { flatMap } from '../../core/lists.ts';
import { append } from '../catalog/multimap.ts';
import { flagKey } from '../catalog/notation.ts';
import { isMatch } from '../catalog/prefilter.ts';
import type { Entry, Pick, Selector } from '../catalog/types.ts';
import { literal, type Value } from '../facts.ts';

/** A command's or a call's arguments, in the one form that selectors read. */
export interface Invocation {
  readonly operands: readonly Value[];
  /** By flag or keyword. A flag that takes no value has an empty list. */
  readonly named: ReadonlyMap<string, readonly Value[]>;
  readonly receiver?: Value;
  readonly stdin?: Value;
}

export function withText(value: Value, text: string): Value {
  return { text, caller: value.caller, from: value.from };
}

/** `-force` and `-version` are one flag each, unlike `-fsSL`. */
function isWord(flag: string): boolean {
  return flag.length > 5 && flag.replace(/[^aeiou]/g, '').length > 1;
}

/** Splits a command's words into operands and flags, given the flags that take a value. */
export function parseArguments(args: readonly Value[], options: ReadonlySet<string>, stdin?: Value): Invocation {
  const operands: Value[] = [];
  const named = new Map<string, Value[]>();
  const note = (flag: string, value?: Value): void => {
    if (value) append(named, flag, value);
    else if (!named.has(flag)) named.set(flag, []);
  };
  for (let at = 0; at < args.length; at++) {
    const word = args[at] as Value;
    if (word.text === '--') return { operands: operands.concat(args.slice(at + 1)), named, stdin };
    const [, name, joined] = /^(--?[A-Za-z0-9#][\w.-]*|[a-z]+(?==))([=:])?/.exec(word.text) ?? [];
    const flag = flagKey(name ?? '');
    if (!name || (name[0] !== '-' && !options.has(flag))) operands.push(word);
    else if (options.has(flag) || name[1] === '-') {
      const rest = word.text.slice(name.length + (joined ? 1 : 0));
      note(flag, joined || rest ? withText(word, rest) : options.has(flag) ? args[++at] : undefined);
    } else {
      note(flag);
      if (name.includes('_') || (isWord(flag) && !options.has(name.slice(0, 2)))) continue;
      // A cluster such as `-sSLo file`: the first letter that takes a value ends it.
      for (let index = 1; index < name.length; index++) {
        const letter = `-${name[index]}`;
        const rest = word.text.slice(index + 1);
        note(letter, options.has(letter) ? (rest ? withText(word, rest) : args[++at]) : undefined);
        if (options.has(letter)) break;
      }
    }
  }
  return { operands, named, stdin };
}

/** The file in `@file`, `name=@file;type=x`, `name=<file` or `name@file`. */
function attachedFile(value: Value): Value[] {
  const path = /^(?:[\w.[\]…-]*=[@<]|[\w-]*@)([^;]+)/.exec(value.text)?.[1];
  return path ? [withText(value, path)] : [];
}

function pickFrom({ operands, named, receiver, stdin }: Invocation, pick: Pick): readonly Value[] {
  switch (pick.by) {
    case 'position':
      return operands.slice(pick.start, pick.end);
    case 'name': {
      const values = named.get(pick.name) ?? [];
      return pick.attached ? flatMap(values, attachedFile) : values;
    }
    case 'receiver':
      return receiver ? [receiver] : [];
    case 'stdin':
      return stdin ? [stdin] : [];
    case 'all':
      return flatMap([operands, ...named.values(), stdin ? [stdin] : []], (values) => values);
  }
}

export function select(invocation: Invocation, selector: Selector | undefined): readonly Value[] {
  if (!selector) return [];
  const values = flatMap(selector.picks, (pick) => pickFrom(invocation, pick));
  return values.length === 0 && selector.fallback !== undefined ? [literal(selector.fallback)] : values;
}

/** What one of the entry's capabilities is aimed at. */
export function targetsOf({ matching }: Entry, invocation: Invocation, selector: Selector): readonly Value[] {
  const values = select(invocation, selector);
  return matching ? values.filter(({ text }) => isMatch(matching, text)) : values;
}

/** Whether the entry's `flag`, `without`, `when` and `unless` all allow it. */
export function applies(entry: Entry, invocation: Invocation): boolean {
  const present = (flag: string): boolean => invocation.named.has(flag);
  if ((entry.flag && !entry.flag.some(present)) || entry.without?.some(present)) return false;
  return (entry.conditions ?? []).every(
    ({ selector, pattern, wanted }) =>
      select(invocation, selector).some((value) => isMatch(pattern, value.text)) === wanted,
  );
}
