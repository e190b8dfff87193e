import type { ParameterExpansionPart, ParsedScript, SyntaxNode, Word, WordPart } from 'unbash';
import { forEachChild } from 'unbash';
import { derived, FROM_CALLER, HOLE, literal, UNKNOWN, type Value } from '../../facts.ts';
import { isStandIn, markBraces, PLACEHOLDER } from './documentation.ts';
import { isCut } from './parse.ts';
import { readStatements } from './statements.ts';
import type { Shell } from './types.ts';
import { EMPTY, isKnown, join, siteAt, withText } from './values.ts';
import { lookUp, readEnvironment } from './variables.ts';

const MAX_FIELDS = 256;

function written(shell: Shell, text: string): Value {
  if (shell.documented) {
    const marked = markBraces(text);
    if (marked.includes(PLACEHOLDER)) return withText(FROM_CALLER, marked.replaceAll(PLACEHOLDER, HOLE));
    if (isStandIn(text)) return withText(FROM_CALLER, text);
  }
  return shell.input && text.includes(HOLE) ? withText(shell.input, text) : literal(text);
}

/** Reads `$(…)` or `<(…)`, and returns what it prints. */
export function substitute(shell: Shell, script: ParsedScript | undefined, position: number, stdin?: Value): Value {
  const site = siteAt(shell, position);
  if (!script || isCut(script)) {
    shell.reading.giveUp(site, 'limit', 'its shell code is nested too deeply');
    return UNKNOWN;
  }
  const { source, cwd } = shell;
  // Positions inside escaped backticks refer to a text of their own.
  if (script.source !== undefined) shell.source = { site, lineStarts: [0] };
  const output = readStatements(shell, script.commands, { stdin, captured: true });
  shell.source = source;
  shell.cwd = cwd;
  return output.text.endsWith('\n') ? withText(output, output.text.trimEnd()) : output;
}

/** Reads the commands and variables in a test or in arithmetic, whose own value is of no interest. */
export function readInside(shell: Shell, node: SyntaxNode): void {
  if (node.type === 'Word') expand(shell, node);
  else if (node.type === 'CommandExpansion' || node.type === 'ArithmeticCommandExpansion') {
    substitute(shell, node.script, node.pos);
  } else forEachChild(node, (child) => readInside(shell, child));
}

function remove(text: string, operator: string, pattern: string): string {
  if (operator === '%' && pattern === '/*') return text.includes('/') ? text.slice(0, text.lastIndexOf('/')) : text;
  if (operator === '##' && pattern === '*/') return text.slice(text.lastIndexOf('/') + 1);
  if (/[*?[…]/.test(pattern)) return HOLE;
  if (operator.startsWith('#')) return text.startsWith(pattern) ? text.slice(pattern.length) : text;
  return text.endsWith(pattern) ? text.slice(0, text.length - pattern.length) : text;
}

function operate(shell: Shell, value: Value, { operation, parameter }: ParameterExpansionPart): Value {
  if (!operation) return value;
  if (operation.type === 'Default') {
    const operand = expand(shell, operation.operand);
    if (operation.operator.endsWith('?')) return value;
    if (operation.operator.endsWith('+')) return operand;
    const unset = (value.text === '' || value.text === HOLE) && operand.text !== '';
    const result = derived(unset ? operand.text : value.text, [value, operand]);
    if (operation.operator.endsWith('=')) shell.scope.set(parameter, result);
    return result;
  }
  if (operation.type === 'Remove') {
    return withText(value, remove(value.text, operation.operator, expand(shell, operation.operand).text));
  }
  if (operation.type === 'Replace') {
    const pattern = expand(shell, operation.pattern).text;
    const replacement = expand(shell, operation.replacement);
    const plain = pattern !== '' && !/[*?[…]/.test(pattern) && value.text.length * replacement.text.length < 1e6;
    if (!plain) return derived(HOLE, [value, replacement]);
    const text = value.text[operation.operator === '//' ? 'replaceAll' : 'replace'](pattern, () => replacement.text);
    return derived(text, [value, replacement]);
  }
  if (operation.type === 'Slice') {
    const start = Number(expand(shell, operation.offset).text);
    const length = operation.length ? Number(expand(shell, operation.length).text) : value.text.length;
    const plain = isKnown(value) && !value.items && start >= 0 && length >= 0;
    return withText(value, plain ? value.text.slice(start, start + length) : HOLE);
  }
  if (operation.type !== 'CaseModification') return value;
  return withText(value, operation.operator === ',,' ? value.text.toLowerCase() : value.text);
}

function expandParameter(shell: Shell, part: ParameterExpansionPart): Value {
  if (part.operation?.type === 'Names') return UNKNOWN;
  let value = lookUp(shell, part.parameter, part.pos);
  if (part.index) {
    const index = expand(shell, part.index).text;
    const whole = index === '@' || index === '*' || !value.items;
    if (!whole) value = value.items?.[Number(index)] ?? withText(value, HOLE);
  }
  if (part.prefix === '#' || (part.prefix === '!' && part.index)) return UNKNOWN;
  if (part.prefix === '!') {
    value = isKnown(value)
      ? lookUp(shell, value.text, part.pos)
      : readEnvironment(shell, value, siteAt(shell, part.pos));
  }
  return operate(shell, value, part);
}

function expandPart(shell: Shell, part: WordPart): Value {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return written(shell, part.value);
    case 'DoubleQuoted':
    case 'LocaleString':
      return expandParts(shell, part.parts);
    case 'SimpleExpansion':
      return lookUp(shell, part.text.slice(1), part.pos);
    case 'ParameterExpansion':
      return expandParameter(shell, part);
    case 'CommandExpansion':
      return substitute(shell, part.script, part.pos);
    case 'ProcessSubstitution': {
      const output = substitute(shell, part.script, part.pos);
      // The word is the name of a pipe; the one field holds what can be read from it.
      return { ...withText(output, HOLE), fields: new Map([['content', output]]) };
    }
    case 'ArithmeticExpansion':
      readInside(shell, part);
      return UNKNOWN;
    default:
      return part.parts && part.text.includes('$') ? expandParts(shell, part.parts) : written(shell, part.text);
  }
}

function expandParts(shell: Shell, parts: readonly WordPart[]): Value {
  return join(parts.map((part) => expandPart(shell, part)));
}

/** A word as one value, as in an assignment. */
export function expand(shell: Shell, word: Word | undefined): Value {
  if (!word) return EMPTY;
  return word.parts ? expandParts(shell, word.parts) : written(shell, word.value);
}

export function expandText(shell: Shell, text: string, parts: readonly WordPart[] | undefined): Value {
  return parts ? expandParts(shell, parts) : written(shell, text);
}

const SPLIT = new Set(['SimpleExpansion', 'ParameterExpansion', 'CommandExpansion']);

/** A word as the arguments that it becomes: arrays are spread, braces expanded, and unquoted expansions split. */
export function expandFields(shell: Shell, word: Word): readonly Value[] {
  const { parts } = word;
  if (!parts) return [written(shell, word.value)];
  const values = parts.map((part) => expandPart(shell, part));
  const only = values.length === 1 ? values[0] : undefined;
  if (only?.items && !word.text.includes('*')) return only.items;

  const brace = parts.findIndex(({ type, text }) => type === 'BraceExpansion' && /^\{[^{}"':$]*\}$/.test(text));
  const choices = parts[brace]?.text.slice(1, -1).split(',') ?? [];
  if (choices.length > 1 && choices.length * parts.length <= MAX_FIELDS) {
    return choices.map((choice) => join(values.with(brace, written(shell, choice))));
  }

  const fields: Value[][] = [[]];
  for (const [at, value] of values.entries()) {
    const pieces = SPLIT.has(parts[at]?.type ?? '') ? value.text.split(/\s+/, MAX_FIELDS) : [];
    if (pieces.length < 2 || pieces.length === MAX_FIELDS) fields.at(-1)?.push(value);
    else {
      for (const [index, piece] of pieces.entries()) {
        if (index > 0) fields.push([]);
        fields.at(-1)?.push(withText(value, piece));
      }
    }
  }
  const quoted = parts.some(({ type }) => type.endsWith('Quoted'));
  return fields.map((field) => join(field)).filter(({ text, caller }) => quoted || caller || text !== '');
}
