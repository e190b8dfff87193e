import { HOLE } from '../../facts.ts';
import {
  assignNode,
  blockNode,
  callNode,
  type Field,
  NOTHING_NODE,
  type Node,
  nameNode,
  type Program,
  textNode,
} from '../code/tree.ts';
import { ExpressionParser } from './expressions.ts';

/** The intrinsics that commands, redirections and unused values are lowered to. */
export const COMMAND = 'command:';
export const REDIRECT = 'redirect:';
export const SPLAT = 'splat:';
export const OUTPUT = 'write-output';
export const FUNCTION_PREFIX = 'function:';

const KEYWORD =
  /(?:if|elseif|else|foreach(?=\s*\()|for|while|until|do|switch|try|catch|finally|trap|function|filter|param|begin|process|end|return|throw|exit|class)(?=[\s({;]|$)/iy;
const EXPRESSION_START = /[$@("'“‘[{!,]|-(?:not|join|split)\b|-?\d+(?![\w\\/])|\+\+/iy;
const COMMAND_END = /[\n;|)}]|&&|$/y;
const WORD_END = /[\s;|(){},>&]|`\n/y;
const REDIRECTION = /[\d*]?>>?(?:&\d)?/y;
const PLACEHOLDER = /<[^<>\n]{1,60}>/y;

/** What becomes of a value that a statement does not store. */
type Outlet = 'print' | 'return' | 'value';

/** Parses PowerShell's statements and pipelines. A syntax error costs at most the characters that are out of place. */
class StatementParser extends ExpressionParser {
  readonly called = new Set<string>();
  private outlet: Outlet = 'print';
  private isInFunction = false;
  /** Of the script block that is being parsed. */
  private params: Node[] | undefined;

  script(): Node {
    const parts: Node[] = [];
    while (this.peek() !== '') parts.push(...this.statements());
    return blockNode(parts);
  }

  /** Up to and past a closing bracket. */
  private statements(): Node[] {
    const parts: Node[] = [];
    for (this.skipLines(); this.peek() !== '' && !this.take(/[)}]/y); this.skipLines()) {
      const { at } = this;
      if (!this.take(/;|&&|\|\||PS(?: [^>\n]{0,80})?> /y)) parts.push(this.nested(() => this.statement()));
      if (this.at === at) this.at++;
    }
    return parts;
  }

  private sending<T>(outlet: Outlet, parse: () => T): T {
    const outer = this.outlet;
    this.outlet = outlet;
    const result = parse();
    this.outlet = outer;
    return result;
  }

  protected enclosed(): Node {
    const parts = this.sending('value', () => this.statements());
    return parts.length > 1 ? { type: 'list', parts } : (parts[0] ?? NOTHING_NODE);
  }

  protected statementValue(): Node {
    this.skipLines();
    return this.sending('value', () => this.nested(() => this.statement()));
  }

  protected scriptBlock(name: string, declared: Node[] = []): Node {
    const { line, params: outer, isInFunction } = this;
    Object.assign(this, { params: declared, isInFunction: name !== '' });
    const body = this.sending('return', () => this.block());
    Object.assign(this, { params: outer, isInFunction });
    return {
      type: 'function',
      name,
      params: declared.length > 0 ? declared : [nameNode('$_', line)],
      body,
      decorators: [],
      line,
    };
  }

  private block(): Node {
    this.skipLines();
    return this.accept('{') ? blockNode(this.statements()) : NOTHING_NODE;
  }

  private condition(): Node {
    this.take(/(?:\s{1,80}-\w+)*/y);
    this.skipLines();
    return this.accept('(') ? this.enclosed() : NOTHING_NODE;
  }

  private statement(): Node {
    if (this.sees(/\[[\w.]{1,80}\(/y)) return this.attribute();
    const { line } = this;
    switch (this.take(KEYWORD)?.toLowerCase()) {
      case undefined:
        return this.pipeline();
      case 'if':
        return this.conditional();
      case 'foreach': {
        this.take(/\s*\(\s*/y);
        const target = this.variable() ?? NOTHING_NODE;
        this.take(/\s*in\b/iy);
        return { type: 'loop', target, source: this.enclosed(), body: this.block() };
      }
      case 'switch':
        return blockNode([assignNode(nameNode('$_', line), this.condition(), true), this.clauses()]);
      case 'function':
      case 'filter': {
        const name =
          this.take(/[ \t]+[\w:.-]+/y)
            ?.trim()
            .toLowerCase()
            .replace(/^\w+:/, '') ?? HOLE;
        this.skipLines();
        return assignNode(nameNode(FUNCTION_PREFIX + name, line), this.scriptBlock(name, this.parameters()), true);
      }
      case 'param':
        return this.declareParameters(line);
      case 'return':
        this.skipSpace();
        return this.sees(COMMAND_END) ? NOTHING_NODE : { type: 'return', value: this.statementValue() };
      case 'throw':
      case 'exit':
        this.skipSpace();
        return blockNode([this.sees(COMMAND_END) ? NOTHING_NODE : this.statementValue(), NOTHING_NODE]);
      case 'try':
      case 'finally':
      case 'begin':
      case 'process':
      case 'end':
        return this.block();
      case 'catch':
      case 'trap':
      case 'class':
        this.take(/[^{\n]*/y);
        return { type: 'branch', parts: [this.block(), NOTHING_NODE] };
      default:
        return blockNode([this.condition(), { type: 'branch', parts: [this.block(), NOTHING_NODE] }]);
    }
  }

  private conditional(): Node {
    const parts: Node[] = [];
    do parts.push(blockNode([this.condition(), this.block()]));
    while (this.take(/\s{0,200}elseif\b/iy));
    return { type: 'branch', parts: [...parts, this.take(/\s{0,200}else\b/iy) ? this.block() : NOTHING_NODE] };
  }

  private clauses(): Node {
    const parts = [NOTHING_NODE];
    this.skipLines();
    if (!this.accept('{')) return NOTHING_NODE;
    for (this.skipLines(); this.peek() !== '' && !this.accept('}'); this.skipLines()) {
      const { at } = this;
      parts.push(blockNode([this.word(), this.block()]));
      if (this.at === at) this.at++;
    }
    return { type: 'branch', parts };
  }

  /** An attribute's arguments may hold a script block, which runs. */
  private attribute(): Node {
    this.take(/\[[\w.]+\(/y);
    const parts: Node[] = [];
    while (this.peek() !== '' && !this.accept(')')) {
      const value = this.nested(() => this.primary());
      if (value) parts.push(value);
      else this.at++;
    }
    this.accept(']');
    return blockNode([...parts, NOTHING_NODE]);
  }

  private parameters(): Node[] {
    const params: Node[] = [];
    if (!this.accept('(')) return params;
    for (this.skipLines(); this.peek() !== '' && !this.accept(')'); this.skipLines()) {
      const variable = this.variable();
      if (variable)
        params.push(this.take(/\s{0,80}=/y) ? assignNode(variable, this.expression(false), true) : variable);
      else if (this.sees(/\[[\w.]{1,80}\(/y)) this.attribute();
      else if (!this.typeName()) this.at++;
    }
    return params;
  }

  /** A script's own parameters come from its caller. */
  private declareParameters(line: number): Node {
    this.skipLines();
    const params = this.parameters();
    if (!this.params) return blockNode(params.map((param) => assignNode(param, nameNode('$args', line), true)));
    for (const param of params) this.params.push(param);
    return NOTHING_NODE;
  }

  private pipeline(): Node {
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
      if (this.at === at) this.at++;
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
  private word(): Node {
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

export function parsePowerShell(source: string): Program {
  const parser = new StatementParser(source);
  return { body: parser.script(), called: parser.called };
}
