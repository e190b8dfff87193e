import { type Fact, HOLE } from '../facts.ts';
import type { Delivery } from './deliveries.ts';
import type { Operation } from './operations.ts';
import type { Scope } from './scope.ts';
import { type Stop, variableAt } from './steps.ts';

const MOST_FILES = 4;
const LONGEST_TEXT = 2000;
const ASSIGNMENT = /\b([A-Z][A-Z\d_]{0,60})=["']?…/g;
const SHELL_PROFILE = /^~\/\.(?:bashrc|zshrc|zshenv|(?:bash_|z)?profile)$/;

function loadedBy(fact: Fact, operations: readonly Operation[]): string | undefined {
  if (fact.kind === 'command')
    return fact.program === 'source' || fact.program === '.' ? fact.args[0]?.text : undefined;
  if (fact.kind !== 'call' || !fact.callee.startsWith('dotenv')) return undefined;
  return operations.flatMap(({ uses }) => uses).find(({ capability }) => capability === 'file_read')?.value?.text;
}

/** The variables that a write of `NAME=value` leaves for whoever loads the file. Every shell loads a profile. */
export function variablesWrittenBy({ values, ends }: Delivery): Stop[] {
  const files = ends.filter((end): end is Stop => end.kind === 'path');
  if (files.length === 0) return [];
  const names = values.flatMap(({ text }) =>
    [...text.slice(0, LONGEST_TEXT).matchAll(ASSIGNMENT)].map(([, name]) => name),
  );
  // With several, it is not known which of them holds what.
  if (names.length !== 1) return [];
  return files.map(({ fact, key }) =>
    variableAt(fact, SHELL_PROFILE.test(key) ? `${names[0]}` : `${names[0]} in ${key}`),
  );
}

/** Remembers the files of variables that each script has loaded. */
export class LoadedVariables {
  readonly #files = new Map<string, string[]>();

  /** The places in those files from which a variable that the fact reads may come. */
  readBy(fact: Fact, operations: readonly Operation[], scope: Scope): Stop[] {
    const script = scope.scriptOf(fact);
    const files = this.#files.get(script) ?? [];
    const loaded = loadedBy(fact, operations);
    if (loaded && !loaded.includes(HOLE))
      this.#files.set(script, [...files, scope.locate(loaded).path].slice(-MOST_FILES));
    if (fact.kind !== 'env' || fact.mode !== 'read') return [];
    return files.map((file) => variableAt(fact, `${fact.name.text} in ${file}`));
  }
}
