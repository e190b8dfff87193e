import { HOLE } from '../../facts.ts';
import {
  assignNode,
  blockNode,
  NOTHING_NODE,
  type Node,
  nameNode,
  optionalNode,
  type Program,
  whileNode,
} from '../code/tree.ts';
import { COMMAND_END, type Outlet, PipelineParser } from './pipelines.ts';

export const FUNCTION_PREFIX = 'function:';

/** PowerShell takes these for the dash of a parameter or an operator. */
const OTHER_DASH = /(?<=\s)[–—―](?=[a-z])/gi;
const KEYWORD =
  /(?:if|elseif|else|foreach(?=\s*\()|for|while|until|do|switch|try|catch|finally|trap|function|filter|param|begin|process|end|return|throw|exit|class)(?=[\s({;]|$)/iy;

/** Parses PowerShell's statements. A syntax error costs at most the characters that are out of place. */
class StatementParser extends PipelineParser {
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
      if (this.at === at) this.next();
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
    const keyword = this.take(KEYWORD)?.toLowerCase();
    switch (keyword) {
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
        return optionalNode([this.block()]);
      default: {
        const isEndless = this.sees(/\s{0,80}\([^;\n]{0,200};\s{0,80};/y);
        const condition = this.condition();
        // Of `do … while` and `do … until`, the closing keyword is the one that counts.
        const isOpen = keyword === 'for' ? isEndless : keyword === 'while' || keyword === 'until';
        return blockNode([condition, isOpen ? whileNode([this.block()], line) : optionalNode([this.block()])]);
      }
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
      if (this.at === at) this.next();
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
      else this.next();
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
      else if (!this.typeName()) this.next();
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
}

export function parsePowerShell(source: string): Program {
  const parser = new StatementParser(source.replace(OTHER_DASH, '-'));
  return { body: parser.script(), called: parser.called };
}
