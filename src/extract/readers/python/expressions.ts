import { HOLE } from '../../facts.ts';
import { table, words } from '../code/machine.ts';
import {
  assignNode,
  blockNode,
  callNode,
  eitherNode,
  type Field,
  LimitReached,
  lastName,
  MAX_NESTING,
  memberNode,
  NOTHING_NODE,
  type Node,
  nameNode,
  operationNode,
  textNode,
} from '../code/tree.ts';
import { readString } from './strings.ts';
import { Tokens } from './tokens.ts';

const COMPARISON = 4;
const PRECEDENCE = table({
  or: 1,
  and: 2,
  '< > == != <= >= in not is': COMPARISON,
  '|': 5,
  '^': 6,
  '&': 7,
  '<< >>': 8,
  '+ -': 9,
  '* / // % @': 10,
  '**': 11,
});
const RESERVED = words('and as def class elif else except finally for from if import in is or return try while with');
const CONSTANTS = table<Node>({ None: NOTHING_NODE, True: textNode('true'), False: textNode('false') });
const CLOSERS = words(') ] }');
const PREFIXES = words('- + ~ * ** not await lambda yield');

/** Parses Python expressions. It never fails: what it does not understand is left for the caller to step over. */
export class ExpressionParser extends Tokens {
  readonly called = new Set<string>();
  private nesting = 0;

  protected accept(text: string): boolean {
    if (this.text !== text) return false;
    this.next();
    return true;
  }

  protected atLineEnd(): boolean {
    return this.kind === 'newline' || this.kind === 'end';
  }

  protected nested<T>(parse: () => T): T {
    if (++this.nesting > MAX_NESTING) throw new LimitReached('code is nested too deeply');
    const result = parse();
    this.nesting--;
    return result;
  }

  /** One expression, or the tuple of several. */
  protected expressions(parse: () => Node = () => this.expression()): Node {
    const first = parse();
    if (this.text !== ',') return first;
    const parts = [first];
    while (this.accept(',') && !this.atLineEnd() && !['=', 'in'].includes(this.text)) parts.push(parse());
    return { type: 'list', parts };
  }

  protected expression(): Node {
    return this.nested(() => {
      const value = this.binary(0);
      if (this.accept(':=')) return assignNode(value, this.expression(), true);
      if (!this.accept('if')) return value;
      const condition = this.binary(0);
      return blockNode([condition, eitherNode(value, this.accept('else') ? this.expression() : NOTHING_NODE)]);
    });
  }

  /** Binds the value if `as` follows, as in a `with` statement. */
  protected named(value: Node): Node {
    return this.accept('as') ? assignNode(this.binary(0), value, true) : value;
  }

  /** What a `for` binds, which stops before `in`. */
  protected targets(): Node {
    return this.expressions(() => this.binary(COMPARISON));
  }

  protected parameters(closer: string): Node[] {
    const params: Node[] = [];
    while (!this.accept(closer) && !this.atLineEnd()) {
      const stars = this.accept('**') ? 2 : this.accept('*') ? 1 : 0;
      if (this.kind !== 'name') {
        if (this.text !== closer) this.next();
        continue;
      }
      let param = nameNode(this.text, this.line);
      this.next();
      if (closer === ')' && this.accept(':')) this.expression();
      if (this.accept('=')) param = assignNode(param, this.expression(), true);
      for (let star = 0; star < stars; star++) param = { type: 'spread', value: param };
      params.push(param);
    }
    return params;
  }

  private binary(above: number): Node {
    let left = this.unary();
    for (;;) {
      const { text: operator, line } = this;
      const precedence = PRECEDENCE.get(operator) ?? 0;
      if (precedence <= above) return left;
      this.next();
      const isMembership = operator === 'in' || (operator === 'not' && this.accept('in'));
      const right = this.binary(precedence);
      if (operator === 'or') left = eitherNode(left, right);
      else if (operator === 'and') left = operationNode('and', left, right, line);
      else
        left = operationNode(isMembership ? 'in' : precedence === COMPARISON ? 'compare' : operator, left, right, line);
    }
  }

  private unary(): Node {
    const { text, line } = this;
    if (!PREFIXES.has(text)) return this.trailers(this.atom());
    this.next();
    return this.nested((): Node => {
      if (text === 'lambda') {
        const params = this.parameters(':');
        return {
          type: 'function',
          name: '',
          params,
          body: { type: 'return', value: this.expression() },
          decorators: [],
          line,
        };
      }
      if (text === 'yield') {
        return {
          type: 'return',
          value: this.accept('from') ? this.expression() : { type: 'list', parts: [this.expressions()] },
        };
      }
      if (text === 'not') return operationNode('compare', this.binary(COMPARISON - 1), NOTHING_NODE, line);
      if (text === '*' || text === '**') return { type: 'spread', value: this.binary(0) };
      const value = this.unary();
      return text === '-' && value.type === 'number' ? { type: 'number', text: `-${value.text}` } : value;
    });
  }

  private atom(): Node {
    const { kind, text, line } = this;
    if (kind === 'string') return this.strings();
    if (kind === 'name' && !RESERVED.has(text)) {
      this.next();
      return CONSTANTS.get(text) ?? nameNode(text, line);
    }
    if (kind === 'number') {
      this.next();
      return { type: 'number', text: String(Number(text.replaceAll('_', ''))) };
    }
    if (this.accept('...')) return nameNode(HOLE, line);
    if (text !== '(' && text !== '[' && text !== '{') return NOTHING_NODE;
    const { fields, hasComma, isGenerated } = this.bracketed();
    const parts = fields.map(({ value }) => value);
    if (isGenerated && fields[0] && !fields[0].key) return fields[0].value;
    if (text === '{' && (fields.length === 0 || fields.some(({ key }) => key)))
      return { type: 'record', fields: fields.map(withoutSpreadKey) };
    return text === '(' && !hasComma && parts.length === 1 ? (parts[0] as Node) : { type: 'list', parts };
  }

  private strings(): Node {
    const parts: Node[] = [];
    while (this.kind === 'string') readString(this, parts, () => this.expressions());
    return parts.length === 1 && parts[0]?.type === 'text' ? parts[0] : { type: 'template', parts };
  }

  /** Reads what is between brackets. `a=b` and `a: b` have a key, and `**a` has an unknown one. */
  protected bracketed(): { fields: Field[]; hasComma: boolean; isGenerated: boolean } {
    const fields: Field[] = [];
    let hasComma = false;
    let isGenerated = false;
    this.next();
    while (!CLOSERS.has(this.text) && !this.atLineEnd()) {
      const { at, text } = this;
      let value = this.named(this.expression());
      let key: Node | undefined = text === '**' ? NOTHING_NODE : undefined;
      if (this.text === '=' || this.text === ':') {
        key = this.text === '=' ? textNode(lastName(value)) : value;
        this.next();
        value = this.expression();
      }
      if (this.text === 'for' || this.text === 'async') {
        isGenerated = true;
        value = this.comprehension(key ? { type: 'list', parts: [key, value] } : value);
        if (key) value = callNode(nameNode('dict', this.line), [value], this.line);
        key = undefined;
      }
      if (this.at === at) this.next();
      else fields.push({ key, value });
      hasComma = this.accept(',') || hasComma;
    }
    if (!this.atLineEnd()) this.next();
    return { fields, hasComma, isGenerated };
  }

  private comprehension(element: Node): Node {
    return this.nested((): Node => {
      this.accept('async');
      this.next();
      const target = this.targets();
      this.accept('in');
      const source = this.binary(0);
      const parts: Node[] = [];
      while (this.accept('if')) parts.push(this.binary(0));
      parts.push(this.text === 'for' ? this.comprehension(element) : element);
      return { type: 'block', parts: [{ type: 'loop', target, source, body: blockNode(parts) }], scoped: true };
    });
  }

  private trailers(start: Node): Node {
    for (let node = start; ; ) {
      const { line, text } = this;
      if (text === '.') {
        this.next();
        if (this.kind !== 'name') return node;
        node = memberNode(node, this.text, line);
        this.next();
      } else if (text === '(') node = this.call(node, line);
      else if (text === '[') node = this.subscript(node, line);
      else return node;
    }
  }

  private call(callee: Node, line: number): Node {
    const { fields } = this.bracketed();
    if (callee.type === 'name' && callee.name === 'super') return callee;
    this.called.add(lastName(callee));
    const args = fields.filter(({ key }) => !key).map(({ value }) => value);
    return callNode(callee, args, line, fields.filter(({ key }) => key).map(withoutSpreadKey));
  }

  private subscript(object: Node, line: number): Node {
    this.next();
    const bounds = [this.expressions()];
    while (this.accept(':')) bounds.push(this.expressions());
    this.accept(']');
    return bounds.length > 1
      ? { type: 'slice', object, bounds }
      : { type: 'member', object, key: bounds[0] as Node, line };
  }
}

function withoutSpreadKey(field: Field): Field {
  return field.value.type === 'spread' ? { value: field.value.value } : field;
}
