import { HOLE } from '../../facts.ts';
import { table } from '../code/machine.ts';
import {
  callNode,
  eitherNode,
  type Field,
  memberNode,
  NOTHING_NODE,
  type Node,
  nameNode,
  operationNode,
  textNode,
} from '../code/tree.ts';
import { Scanner } from './scanner.ts';

const VARIABLE = /[$@](?:\{[^}\n]{1,200}\}|\w+(?::(?!:)\w+)?|[?^$])/y;
const TYPE = /\[[\w.]{1,200}(?:\[[\w.,\s[\]]{0,200}?\])?\](?!\])/y;
const NUMBER = /-?(?:0x[\da-f]+|\d+(?:\.\d+)?)(?:[kmgt]b)?(?![\w\\/:-]|\.\w)/iy;
const OPERATOR = /-[a-z]{1,12}\b|\?\?|\.\.|[-+*/%](?!=)|\?(?= )|:(?= )/iy;
const NAME = /[\w…]+/y;
const KEY = /[\w…][\w.…-]*/y;
const DOUBLE_QUOTES = '"“”';
const SINGLE_QUOTES = "'‘’";
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '', '0': '', '\n': '' };
const CONSTANTS = table<Node>({ $null: NOTHING_NODE, $true: textNode('true'), $false: textNode('false') });
/** Operators that are lowered to the method of the same meaning. */
const METHODS = table({
  '-replace -creplace -ireplace': 'replace',
  '-split': 'split',
  '-join': 'join',
  '-f': 'format',
});
const OPERATORS = table({ '+': '+', '-': '-', '*': '*', '-bxor': '^', '-band': '&', '..': '..' });

/** Text is kept with `/` between the parts of a path, as in every other language. */
function pathText(text: string): Node {
  return textNode(text.replaceAll('\\', '/'));
}

function lowered(key: Node): Node {
  return key.type === 'text' ? textNode(key.text.toLowerCase()) : key;
}

/** Parses PowerShell's expressions. Names are in lower case, and variables keep their `$`. */
export abstract class ExpressionParser extends Scanner {
  /** Statements up to a closing bracket, as their value. */
  protected abstract enclosed(): Node;
  protected abstract scriptBlock(name: string): Node;
  protected abstract statementValue(): Node;

  /** In the arguments of a method, a comma parts the arguments and makes no list. */
  protected expression(allowsComma: boolean = true): Node {
    let left = this.operand(allowsComma);
    for (;;) {
      this.skipSpace();
      const { line } = this;
      const operator = this.take(OPERATOR)?.toLowerCase();
      if (!operator) return left;
      this.skipLines();
      const right = this.operand(allowsComma);
      const method = METHODS.get(operator);
      if (method) left = callNode(memberNode(left, method, line), right.type === 'list' ? right.parts : [right], line);
      else if (operator === '??' || operator === '?' || operator === ':') left = eitherNode(left, right);
      else if (operator !== '-as') left = operationNode(OPERATORS.get(operator) ?? 'compare', left, right, line);
    }
  }

  private operand(allowsComma: boolean): Node {
    const parts = [this.unary()];
    for (this.skipSpace(); allowsComma && this.accept(','); this.skipSpace()) {
      this.skipLines();
      parts.push(this.unary());
    }
    return parts.length > 1 ? { type: 'list', parts } : (parts[0] as Node);
  }

  private unary(): Node {
    return this.nested(() => {
      this.skipSpace();
      const { line } = this;
      if (this.take(/-join\b/iy)) return callNode(memberNode(this.unary(), 'join', line), [textNode('')], line);
      if (this.take(/!|-not\b/iy)) return operationNode('compare', this.unary(), NOTHING_NODE, line);
      if (this.take(/,|-split\b|\+\+|-(?=[$(])/iy)) return this.unary();
      const type = this.typeName();
      if (!type) return this.trailers(this.primary() ?? NOTHING_NODE);
      if (this.sees(/::|\./y)) return this.trailers(nameNode(type, line));
      this.skipSpace();
      if (!this.sees(/[$@("'[\d]/y)) return nameNode(type, line);
      const value = this.unary();
      return type.startsWith('char') ? callNode(nameNode(type, line), [value], line) : value;
    });
  }

  protected typeName(): string | undefined {
    return this.take(TYPE)
      ?.slice(1, -1)
      .toLowerCase()
      .replace(/^system\./, '');
  }

  protected variable(): Node | undefined {
    const { line } = this;
    const written = this.take(VARIABLE)?.replace(/^.\{?|\}$/g, '');
    if (written === undefined) return undefined;
    if (/^env:/i.test(written)) return memberNode(nameNode('env:', line), written.slice(4), line);
    const name = `$${written.toLowerCase().replace(/^(?:script|global|local|private|using):/, '')}`;
    return CONSTANTS.get(name) ?? nameNode(name === '$psitem' ? '$_' : name, line);
  }

  protected primary(): Node | undefined {
    const character = this.peek();
    const number = this.take(NUMBER);
    if (number)
      return { type: 'number', text: String(/^0x/i.test(number) ? Number(number) : Number.parseFloat(number)) };
    if (this.accept('@(')) {
      const value = this.enclosed();
      return value.type === 'list'
        ? value
        : { type: 'list', parts: value === NOTHING_NODE ? [] : [{ type: 'spread', value }] };
    }
    if (this.take(/\$?\(/y)) return this.enclosed();
    if (this.accept('@{')) return this.hashTable();
    if (character === '{') return this.scriptBlock('');
    if (this.accept(HOLE)) return nameNode(HOLE, this.line);
    if (this.take(/@'[ \t]*\n/y)) return pathText(this.take(/[\s\S]*?(?:\n'@|$)/y)?.replace(/\n'@$/, '') ?? '');
    if (this.take(/@"[ \t]*\n/y)) return this.expandable(() => this.accept('\n"@'));
    return this.quoted() ?? this.variable();
  }

  /** A quote that is never closed is taken as a plain character, so that it does not swallow the lines after it. */
  protected quoted(): Node | undefined {
    const character = this.peek();
    if (character === '') return undefined;
    if (SINGLE_QUOTES.includes(character)) {
      const text = this.take(/['‘’][^'‘’]*(?:['‘’]{2}[^'‘’]*)*['‘’]/y);
      return text === undefined ? undefined : pathText(text.slice(1, -1).replaceAll("''", "'"));
    }
    if (!DOUBLE_QUOTES.includes(character) || !this.sees(/.[^"“”]*["“”]/y)) return undefined;
    this.next();
    // Of a doubled quote the first is passed over, and the second is text.
    return this.expandable(() => this.take(/["“”]/y) !== undefined && this.peek() !== '"');
  }

  /** Text with variables and subexpressions in it, up to where `ends` says. */
  protected expandable(ends: () => boolean, allowsQuotes: boolean = false): Node {
    const parts: Node[] = [];
    let text = '';
    while (this.peek() !== '' && !ends()) {
      const inner = this.accept('$(')
        ? this.enclosed()
        : this.peek() === '$'
          ? this.variable()
          : allowsQuotes
            ? this.quoted()
            : undefined;
      if (inner) {
        parts.push(pathText(text), inner);
        text = '';
      } else if (this.accept('`')) {
        // Outside a string a backtick only obscures the letter after it.
        const escaped = this.next();
        text += (allowsQuotes ? undefined : ESCAPES[escaped]) ?? escaped;
      } else text += this.next();
    }
    return parts.length > 0 ? { type: 'template', parts: [...parts, pathText(text)] } : pathText(text);
  }

  private hashTable(): Node {
    const fields: Field[] = [];
    for (this.skipLines(); this.peek() !== '' && !this.accept('}'); this.skipLines()) {
      const word = this.take(KEY);
      const key = word === undefined ? this.nested(() => this.primary()) : textNode(word);
      this.skipSpace();
      if (!key) this.next();
      else if (this.accept('=')) fields.push({ key: lowered(key), value: this.statementValue() });
    }
    return { type: 'record', fields };
  }

  protected trailers(start: Node): Node {
    for (let node = start; ; ) {
      const { line } = this;
      if (this.take(/(?:::|\??\.)(?=[a-z_$"'(])/iy)) {
        const word = this.take(NAME)?.toLowerCase();
        const written = word === undefined ? (this.primary() ?? NOTHING_NODE) : textNode(word);
        const key = lowered(written);
        const member: Node = { type: 'member', object: node, key, line };
        node = this.accept('(') ? callNode(word === 'new' ? node : member, this.arguments(), line) : member;
      } else if (this.accept('[')) {
        const written = this.expression();
        this.accept(']');
        node = { type: 'member', object: node, key: lowered(written), line };
      } else return node;
    }
  }

  private arguments(): Node[] {
    const args: Node[] = [];
    for (this.skipLines(); !this.accept(')'); this.skipLines()) {
      const { at } = this;
      const value = this.accept(',') ? undefined : this.expression(false);
      if (this.at === at) break;
      if (value) args.push(value);
    }
    return args;
  }
}
