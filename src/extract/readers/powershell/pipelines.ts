import { assignNode, callNode, type Field, NOTHING_NODE, type Node, nameNode, textNode } from '../code/tree.ts';
import { ExpressionParser } from './expressions.ts';

/** The intrinsics that commands, redirections and unused values are lowered to. */
export const COMMAND = 'command:';
export const REDIRECT = 'redirect:';
export const SPLAT = 'splat:';
export const OUTPUT = 'write-output';

const EXPRESSION_START = /[$@("'“‘[{!,]|-(?:not|join|split)\b|-?\d+(?![\w\\/])|\+\+/iy;
export const COMMAND_END = /[\n;|)}]|&&|$/y;
const WORD_END = /[\s;|(){},>&]|`\n/y;
const REDIRECTION = /[\d*]?>>?(?:&\d)?/y;
const PLACEHOLDER = /<[^<>\n]{1,60}>/y;

/** What becomes of a value that a statement does not store. */
export type Outlet = 'print' | 'return' | 'value';

/** Parses PowerShell's pipelines, commands and assignments. */
export abstract class PipelineParser extends ExpressionParser {
  readonly called = new Set<string>();
  protected outlet: Outlet = 'print';
  protected isInFunction = false;

  protected pipeline(): Node {
    const { line, outlet } = this;
    let value: Node | undefined;
    do {
      this.skipLines();
      if (value || !this.sees(EXPRESSION_START)) value = this.command(value);
      else {
        value = this.expression();
        const operator = this.take(/(?:[-+*/%]|\?\?)?=/y)?.slice(0, -1);
        if (operator !== undefined) return this.assignment(value, operator, line);
        if (this.take(/\+\+|--/y)) return NOTHING_NODE;
        while (this.sees(REDIRECTION)) value = this.redirection(value);
      }
    } while (this.take(/(?:\n[ \t]{0,80})?\|(?!\|)/y));
    if (outlet === 'value') return value;
    return outlet === 'return' ? { type: 'return', value } : callNode(nameNode(OUTPUT, line), [value], line);
  }

  private assignment(target: Node, operator: string, line: number): Node {
    const given = this.statementValue();
    const value: Node = operator ? { type: 'operation', operator, operands: [target, given], line } : given;
    return assignNode(target, value, this.isInFunction);
  }

  private redirection(value: Node): Node {
    const { line } = this;
    const operator = this.take(REDIRECTION) ?? '';
    this.skipSpace();
    if (operator.includes('&')) return value;
    const path = this.word();
    this.skipSpace();
    return /^[2-6]/.test(operator)
      ? value
      : callNode(nameNode(REDIRECT, line), [path, value, textNode(operator)], line);
  }

  private command(stdin: Node | undefined): Node {
    const { line } = this;
    this.take(/&[ \t]*|\.[ \t]+|\.(?=[($"'])/y);
    const words: Node[] = [];
    const named: Field[] = stdin ? [{ key: textNode('stdin'), value: stdin }] : [];
    let result = callNode(nameNode(COMMAND, line), words, line, named);
    for (; !this.sees(COMMAND_END); this.skipSpace()) {
      const { at } = this;
      if (this.sees(REDIRECTION)) result = this.redirection(result);
      else if (!this.accept('&')) words.push(this.wordList());
      if (this.at === at) this.next();
    }
    if (words[0]?.type === 'text') this.called.add(words[0].text.toLowerCase());
    if (this.outlet !== 'value' && result.type === 'call' && result.args === words && this.peek() !== '|') {
      named.push({ key: textNode('shown'), value: NOTHING_NODE });
    }
    return result;
  }

  private wordList(): Node {
    const parts = [this.word()];
    while (this.take(/[ \t]?,\s{0,200}/y)) parts.push(this.word());
    return parts.length > 1 ? { type: 'list', parts } : (parts[0] as Node);
  }

  /** One argument of a command: a value, or bare text with values in it. */
  protected word(): Node {
    const { line } = this;
    if (this.take(PLACEHOLDER)) return nameNode('$args', line);
    const parameter = this.take(/-\w+:/y);
    if (parameter) return textNode(parameter.slice(0, -1));
    const isSplat = this.sees(/@\w/y);
    const start = this.sees(/[$@({"'“‘]/y) ? this.nested(() => this.primary()) : undefined;
    const value = start && (start.type === 'text' || start.type === 'template' ? start : this.trailers(start));
    if (value && isSplat) return callNode(nameNode(SPLAT, line), [value], line);
    if (value && (this.sees(WORD_END) || this.peek() === '')) return value;
    const rest = this.expandable(() => this.sees(WORD_END), true);
    return value ? { type: 'template', parts: [value, rest] } : rest;
  }
}
