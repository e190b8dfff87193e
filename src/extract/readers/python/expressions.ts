import { HOLE } from '../../facts.ts';
import { table, words } from '../code/machine.ts';
import {
  assignNode,
  blockNode,
  callNode,
  eitherNode,
  type Field,
  lastName,
  memberNode,
  NOTHING_NODE,
  type Node,
  nameNode,
  operationNode,
  textNode,
} from '../code/tree.ts';
import { formattedText, plainText } from './strings.ts';
import type { Syntax } from './syntax.ts';

const CONSTANTS = table<Node>({ true: textNode('true'), false: textNode('false') });
const CHAINS = words('binary_operator boolean_operator comparison_operator');

export function nameOf(identifier: Syntax | undefined): string {
  const text = identifier?.text ?? '';
  if (/^\w*$/.test(text)) return text;
  // Python takes fullwidth and mathematical letters for the plain ones.
  return text.includes(HOLE) || text.includes('<') ? HOLE : text.normalize('NFKC');
}

export function preceded(earlier: readonly Node[], node: Node): Node {
  return earlier.length > 0 ? blockNode([...earlier, node]) : node;
}

/** The grammar reads `*a.b()` as `(*a).b()`. */
function outsideSpread(object: Node, build: (object: Node) => Node): Node {
  return object.type === 'spread' ? { type: 'spread', value: build(object.value) } : build(object);
}

/** Lowers the grammar's expressions to the shared tree. A node that is not named here runs its parts in turn. */
export class ExpressionLowering {
  readonly called = new Set<string>();
  /** Calls in annotations and defaults, which run where a function is defined. */
  protected early: Node[] = [];
  private calls = 0;

  protected all(nodes: readonly Syntax[]): Node[] {
    return nodes.map((node) => this.lower(node));
  }

  lower(node: Syntax | undefined): Node {
    if (!node) return NOTHING_NODE;
    const { type, parts, line } = node;
    const first = parts[0];
    const second = parts[1];
    switch (type) {
      case 'identifier':
        return nameNode(nameOf(node), line);
      case 'ellipsis':
        return nameNode(HOLE, line);
      case 'integer':
      case 'float':
        return { type: 'number', text: String(Number(node.text.replaceAll('_', ''))) };
      case 'string':
        return first ? { type: 'template', parts: this.pieces(node) } : textNode(plainText(node.text));
      case 'concatenated_string':
        return { type: 'template', parts: this.all(parts) };
      case 'attribute':
        return outsideSpread(this.lower(first), (object) => memberNode(object, nameOf(parts.at(-1)), line));
      case 'subscript':
        return outsideSpread(this.lower(first), (object) =>
          this.subscript(object, parts.slice(1), first?.line ?? line),
        );
      case 'call':
        return outsideSpread(this.lower(first), (callee) => this.call(callee, parts.slice(1), first?.line ?? line));
      case 'binary_operator':
      case 'boolean_operator':
      case 'comparison_operator':
        return this.chain(node);
      case 'not_operator':
        return operationNode('compare', this.lower(first), NOTHING_NODE, line);
      case 'unary_operator': {
        const value = this.lower(first);
        return first?.after === '-' && value.type === 'number' ? { type: 'number', text: `-${value.text}` } : value;
      }
      case 'conditional_expression':
        return blockNode([this.lower(second), eitherNode(this.lower(first), blockNode(this.all(parts.slice(2))))]);
      case 'named_expression':
        return assignNode(this.lower(first), this.lower(parts.at(-1)), true);
      case 'as_pattern':
        return assignNode(this.lower(parts.at(-1)), this.lower(first), true);
      case 'list':
      case 'set':
      case 'tuple':
      case 'expression_list':
      case 'pattern_list':
      case 'list_pattern':
      case 'tuple_pattern':
        return { type: 'list', parts: this.all(parts) };
      case 'dictionary':
        return { type: 'record', fields: parts.map((part) => this.field(part)) };
      case 'list_splat':
      case 'list_splat_pattern':
        return { type: 'spread', value: this.lower(first) };
      case 'dictionary_splat_pattern':
        return { type: 'spread', value: { type: 'spread', value: this.lower(first) } };
      case 'list_comprehension':
      case 'set_comprehension':
      case 'generator_expression':
        return this.comprehension(this.lower(first), parts.slice(1));
      case 'dictionary_comprehension': {
        const pair: Node = { type: 'list', parts: this.all(first?.parts ?? []) };
        return callNode(nameNode('dict', line), [this.comprehension(pair, parts.slice(1))], line);
      }
      case 'lambda':
        return this.lambda(node);
      case 'yield': {
        const value = this.lower(first);
        return { type: 'return', value: first?.after.endsWith('from') ? value : { type: 'list', parts: [value] } };
      }
      default:
        if (!first) return CONSTANTS.get(type) ?? NOTHING_NODE;
        return second ? blockNode(this.all(parts)) : this.lower(first);
    }
  }

  /** Lowers an annotation or a default, and keeps it to be run if it calls anything. */
  protected lowerEarly(node: Syntax | undefined): Node {
    const before = this.calls;
    const lowered = this.lower(node);
    if (this.calls > before) this.early.push(lowered);
    return lowered;
  }

  protected takeEarly(): Node[] {
    return this.early.splice(0);
  }

  protected parameters(list: Syntax | undefined): Node[] {
    return (list?.parts ?? []).flatMap((parameter) => {
      const { type, parts } = parameter;
      if (type.endsWith('_separator')) return [];
      if (!type.endsWith('_parameter')) return [this.lower(parameter)];
      const name = this.lower(parts[0]);
      const last = parts.slice(1).map((part) => this.lowerEarly(part));
      return [type === 'typed_parameter' ? name : assignNode(name, last.at(-1) ?? NOTHING_NODE, true)];
    });
  }

  private lambda({ parts, line: lastLine }: Syntax): Node {
    const line = parts[0]?.line ?? lastLine;
    const outer = this.takeEarly();
    const params = this.parameters(parts.length > 1 ? parts[0] : undefined);
    const early = this.takeEarly();
    this.early = outer;
    const body: Node = { type: 'return', value: this.lower(parts.at(-1)) };
    return preceded(early, { type: 'function', name: '', params, body, decorators: [], line });
  }

  private pieces({ parts }: Syntax): Node[] {
    const opening = parts[0]?.text ?? '';
    return parts.slice(1).map(({ type, text, parts: [value, ...format] }) => {
      if (type === 'string_content') return textNode(formattedText(text, opening));
      return preceded(this.all(format.flatMap(({ parts: fields }) => fields)), this.lower(value));
    });
  }

  private field(node: Syntax): Field {
    const [first] = node.parts;
    if (node.type === 'dictionary_splat') return { value: this.lower(first) };
    if (node.type !== 'pair' && node.type !== 'keyword_argument') return { value: this.lower(node) };
    const key = node.type === 'pair' ? this.lower(first) : textNode(nameOf(first));
    return { key, value: this.lower(node.parts.at(-1)) };
  }

  private call(callee: Node, lists: readonly Syntax[], line: number): Node {
    const args: Node[] = [];
    const named: Field[] = [];
    for (const list of lists) {
      for (const given of list.type === 'argument_list' ? list.parts : [list]) {
        if (given.type === 'keyword_argument' || given.type === 'dictionary_splat') named.push(this.field(given));
        else args.push(this.lower(given));
      }
    }
    this.calls++;
    const name = lastName(callee);
    if (callee.type === 'name' && name === 'super' && args.every(({ type }) => type === 'name')) return callee;
    this.called.add(name);
    return callNode(callee, args, line, named);
  }

  private subscript(object: Node, keys: readonly Syntax[], line: number): Node {
    const [key] = keys;
    if (keys.length > 1) return { type: 'member', object, key: { type: 'list', parts: this.all(keys) }, line };
    if (key?.type !== 'slice') return { type: 'member', object, key: this.lower(key), line };
    const bounds = [NOTHING_NODE, NOTHING_NODE, NOTHING_NODE];
    let colons = 0;
    for (const bound of key.parts) {
      colons += bound.after.split(':').length - 1;
      bounds[colons] = this.lower(bound);
    }
    return { type: 'slice', object, bounds };
  }

  /** Walks down the left side in a loop, since a long sum is deep there. */
  private chain(top: Syntax): Node {
    const links: Syntax[] = [];
    let leftmost: Syntax | undefined = top;
    for (; leftmost && CHAINS.has(leftmost.type); leftmost = leftmost.parts[0]) links.push(leftmost);
    let left = this.lower(leftmost);
    for (const { type, parts } of links.reverse()) {
      for (const operand of parts.slice(1)) {
        const { after, line } = operand;
        const right = this.lower(operand);
        const operator = type !== 'comparison_operator' ? after : after.endsWith('in') ? 'in' : 'compare';
        left = operator === 'or' ? eitherNode(left, right) : operationNode(operator, left, right, line);
      }
    }
    return left;
  }

  protected loop(parts: readonly Syntax[], body: Node): Node {
    const sources = this.all(parts.slice(1));
    const source: Node = sources.length === 1 ? (sources[0] as Node) : { type: 'list', parts: sources };
    return { type: 'loop', target: this.lower(parts[0]), source, body };
  }

  private comprehension(element: Node, clauses: readonly Syntax[]): Node {
    const loops = clauses.reduceRight(
      (body, clause) =>
        clause.type === 'for_in_clause' ? this.loop(clause.parts, body) : blockNode([this.lower(clause), body]),
      element,
    );
    return { type: 'block', parts: [loops], scoped: true };
  }
}
