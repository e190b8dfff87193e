import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { ParameterExpansionPart, ParsedScript, Word, WordPart } from 'unbash';
import { childrenOf } from '../../agents/places.ts';
import { type Content, isKnown, UNKNOWN } from '../effects.ts';
import type { Machine } from './machine.ts';

/** Where an unquoted value splits into words. */
export const BREAK = '\x01';
const MOST_WORDS = 500;

export type RunScript = (script: ParsedScript) => Content;

/** Expands words as the shell would, with UNKNOWN for what only running it would show. */
export class Expander {
  readonly #machine: Machine;
  readonly #runScript: RunScript;

  constructor(machine: Machine, runScript: RunScript) {
    this.#machine = machine;
    this.#runScript = runScript;
  }

  /** Without splitting or globbing, as in an assignment. */
  text(word: Word): string {
    return this.#withHome(word, word.parts ? this.joined(word.parts) : word.value);
  }

  joined(parts: readonly WordPart[]): string {
    return parts.map((part) => this.#part(part)).join('');
  }

  fields(word: Word): string[] {
    if (!word.parts) return [this.#withHome(word, word.value)];
    let spellings = [''];
    for (const part of word.parts) {
      const choices = this.#choices(part);
      spellings = spellings.flatMap((start) => choices.map((choice) => start + choice));
      if (spellings.length > MOST_WORDS) return [UNKNOWN];
    }
    const isQuoted = word.parts.some(({ type }) => type.endsWith('Quoted'));
    const fields = spellings
      .flatMap((spelling) => this.#withHome(word, spelling).split(BREAK))
      .filter((field) => isQuoted || field !== '');
    return word.parts.some(({ type }) => type === 'Glob') ? fields.flatMap((field) => this.#glob(field)) : fields;
  }

  #choices(part: WordPart): string[] {
    if (part.type === 'BraceExpansion')
      return /^\{[\w.,/ -]*,[\w.,/ -]*\}$/.test(part.text) ? part.text.slice(1, -1).split(',') : [UNKNOWN];
    const text = this.#part(part);
    return [part.type.endsWith('Expansion') ? text.replace(/\s+/g, BREAK) : text];
  }

  #part(part: WordPart): string {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
      case 'Glob':
        return part.value;
      case 'DoubleQuoted':
      case 'LocaleString':
        return this.joined(part.parts);
      case 'SimpleExpansion':
        return this.#machine.variable(part.text.slice(1)) ?? UNKNOWN;
      case 'ParameterExpansion':
        return this.#parameter(part);
      case 'CommandExpansion':
      case 'ProcessSubstitution': {
        const { script } = part;
        const output = script && this.#machine.inSubshell(() => this.#runScript(script));
        return part.type === 'CommandExpansion' && output?.kind === 'text' ? output.text.trimEnd() : UNKNOWN;
      }
      default:
        return UNKNOWN;
    }
  }

  #parameter({ parameter, prefix, operation }: ParameterExpansionPart): string {
    const value = prefix ? UNKNOWN : this.#machine.variable(parameter);
    if (!operation) return value ?? UNKNOWN;
    if (operation.type === 'Remove' && operation.operand.value === '/' && operation.operator.startsWith('%')) {
      return value?.replace(/\/$/, '') ?? UNKNOWN;
    }
    if (operation.type !== 'Default') return UNKNOWN;
    const fallback = this.text(operation.operand);
    if (operation.operator.endsWith('+')) return UNKNOWN;
    return value || (operation.operator.endsWith('?') ? UNKNOWN : fallback);
  }

  #withHome({ text: source }: Word, text: string): string {
    const user = /^~([\w.+-]*)(?:\/|$)/.exec(source)?.[1];
    if (user === undefined) return text;
    const home = user === '' ? this.#machine.variable('HOME') : user === userInfo().username && userInfo().homedir;
    return (home || UNKNOWN) + text.slice(user.length + 1);
  }

  #glob(pattern: string): string[] {
    const segments = this.#machine.path(pattern).split('/');
    const first = segments.findIndex((segment) => /[*?[]/.test(segment));
    const base = segments.slice(0, first).join('/') || '/';
    if (first < 0 || !isKnown(base)) return [pattern.replace(/[*?]/g, UNKNOWN)];
    if (this.#machine.hasChanged(base)) {
      // All of a folder that is not there yet is that folder's content.
      return [/^\*\/?$/.test(segments.slice(first).join('/')) ? `${base}/.` : pattern.replace(/[*?]/g, UNKNOWN)];
    }
    let paths = [base];
    for (const segment of segments.slice(first)) {
      paths = paths.flatMap((path) =>
        /[*?[]/.test(segment)
          ? childrenOf(path).filter((child) => matches(segment, basename(child)))
          : [join(path, segment)].filter(existsSync),
      );
      if (paths.length > MOST_WORDS) return [join(dirname(paths[0] ?? base), UNKNOWN)];
    }
    return paths.length > 0 ? paths : [pattern];
  }
}

/** A bracket counts as any one character. Each star keeps one fallback position, so the time is bounded. */
function matches(glob: string, name: string): boolean {
  if (name.startsWith('.') && !glob.startsWith('.')) return false;
  const pattern = glob.replace(/\[[^[\]]+\]/g, '?');
  let [at, star, resume] = [0, -1, 0];
  for (let position = 0; position < name.length; ) {
    if (pattern[at] === '*') [star, resume] = [at++, position];
    else if (pattern[at] === '?' || pattern[at] === name[position]) [at, position] = [at + 1, position + 1];
    else if (star < 0) return false;
    else [at, position] = [star + 1, ++resume];
  }
  return /^\**$/.test(pattern.slice(at));
}
