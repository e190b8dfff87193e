import type RE2 from 're2';
import { re2 } from '../../core/native.ts';
import { remembering } from '../../core/remember.ts';
import { append } from './multimap.ts';

export interface Filtered {
  /** An RE2 pattern, matched without regard to case. `(?-i)` turns that off. */
  readonly pattern: string;
  /**
   * Literal texts, one of which is in everything that the pattern matches. Without them the pattern is its own atom,
   * so it must have no gap (`.*`) and no long counted repeat: those make the set slow.
   */
  readonly atoms?: readonly string[];
}

export interface Hit<Item> {
  readonly item: Item;
  /** The first match in the text. */
  readonly match: RegExpExecArray;
}

const compiled = new Map<string, RE2>();

/** The pattern as a case-insensitive RE2, compiled on first use. */
export function patternFor(pattern: string): RE2 {
  let expression = compiled.get(pattern);
  if (!expression) {
    expression = new (re2())(pattern, 'iu');
    compiled.set(pattern, expression);
  }
  return expression;
}

const testers = new Map<string, (text: string) => boolean>();

/** Whether the pattern matches. A call into RE2 costs far more than looking up its earlier answer. */
export function isMatch(pattern: string, text: string): boolean {
  let test = testers.get(pattern);
  if (!test) {
    const expression = patternFor(pattern);
    test = remembering((given) => expression.test(given));
    testers.set(pattern, test);
  }
  return test(text);
}

export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Runs many patterns over a text in one pass: a set of atoms finds the few that are worth confirming. */
export class Prefilter<Item extends Filtered> {
  readonly #items: readonly Item[];
  readonly #byAtom: number[][];
  readonly #atoms: string[];
  #set: InstanceType<typeof RE2.Set> | undefined;

  constructor(items: readonly Item[]) {
    const byAtom = new Map<string, number[]>();
    items.forEach(({ pattern, atoms }, index) => {
      const sources = atoms?.map((atom) => literalPattern(atom.toLowerCase())) ?? [pattern];
      for (const source of sources) append(byAtom, source, index);
    });
    this.#items = items;
    this.#atoms = [...byAtom.keys()];
    this.#byAtom = [...byAtom.values()];
  }

  /** The items that have an atom in the text, in their given order. */
  candidates(text: string): Item[] {
    if (this.#atoms.length === 0) return [];
    this.#set ??= new (re2().Set)(this.#atoms, 'iu');
    const indices = new Set(this.#set.match(text).flatMap((atom) => this.#byAtom[atom] ?? []));
    return [...indices].sort((first, second) => first - second).map((index) => this.#items[index] as Item);
  }

  /** The items whose pattern matches the text, in their given order. */
  matches(text: string): Hit<Item>[] {
    return this.candidates(text).flatMap((item) => {
      const match = patternFor(item.pattern).exec(text);
      return match ? [{ item, match }] : [];
    });
  }
}
