import type * as js from '@babel/types';
import { HOLE } from '../../facts.ts';
import {
  assignNode,
  blockNode,
  callNode,
  eitherNode,
  type Field,
  HOLE_LETTER,
  lastName,
  memberNode,
  NOTHING_NODE,
  type Node,
  nameNode,
  operationNode,
  textNode,
} from '../code/tree.ts';

export type Maybe = js.Node | null | undefined;

const VALUE_OPERATORS = new Set(['+', '-', '*', '^', '&', '|', '<<', '>>', '>>>', 'in']);

export function lineOf(node: js.Node): number {
  return (node.loc?.start.line ?? 1) - 1;
}

function restored(text: string): string {
  return text.includes(HOLE_LETTER) ? text.replaceAll(HOLE_LETTER, HOLE) : text;
}

/** Lowers Babel's expressions to the shared tree. Types are dropped. */
export abstract class ExpressionLowering {
  readonly called = new Set<string>();

  abstract block(body: readonly js.Node[], isScope: boolean): Node;
  protected abstract statement(node: js.Node): Node;

  all(nodes: readonly Maybe[]): Node[] {
    return nodes.map((node) => this.lower(node));
  }

  lower(node: Maybe): Node {
    if (!node) return NOTHING_NODE;
    switch (node.type) {
      case 'Identifier':
        return node.name === 'undefined' ? NOTHING_NODE : nameNode(restored(node.name), lineOf(node));
      case 'StringLiteral':
        return textNode(restored(node.value));
      case 'NumericLiteral':
        return { type: 'number', text: String(node.value) };
      case 'BooleanLiteral':
        return textNode(String(node.value));
      case 'RegExpLiteral':
        return textNode(/^[\w ]+$/.test(node.pattern) ? node.pattern : HOLE);
      case 'ThisExpression':
        return nameNode('this', lineOf(node));
      case 'Super':
        return nameNode('super', lineOf(node));
      case 'Import':
        return nameNode('require', lineOf(node));
      case 'MetaProperty':
        return nameNode(`${node.meta.name}.${node.property.name}`, lineOf(node));
      case 'TemplateLiteral':
        return this.template(node);
      case 'MemberExpression':
      case 'OptionalMemberExpression':
        return {
          type: 'member',
          object: this.lower(node.object),
          key: this.key(node.property, node.computed),
          line: lineOf(node.property),
        };
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression':
        return this.call(node.callee, this.all(node.arguments));
      case 'TaggedTemplateExpression':
        return this.call(node.tag, [this.template(node.quasi)]);
      case 'BinaryExpression':
      case 'LogicalExpression':
        return this.chain(node);
      case 'UnaryExpression':
        if (node.operator === '-' && node.argument.type === 'NumericLiteral')
          return { type: 'number', text: `-${node.argument.value}` };
        return operationNode('compare', this.lower(node.argument), NOTHING_NODE, lineOf(node));
      case 'UpdateExpression':
        return assignNode(this.lower(node.argument), { type: 'number', text: HOLE }, false);
      case 'ConditionalExpression':
        return blockNode([this.lower(node.test), eitherNode(this.lower(node.consequent), this.lower(node.alternate))]);
      case 'AssignmentExpression': {
        const target = this.lower(node.left);
        const value = this.lower(node.right);
        const operator = node.operator.slice(0, -1);
        return assignNode(target, operator ? this.binary(operator, target, value, lineOf(node)) : value, false);
      }
      case 'AssignmentPattern':
        return assignNode(this.lower(node.left), this.lower(node.right), true);
      case 'ArrayExpression':
      case 'ArrayPattern':
        return { type: 'list', parts: this.all(node.elements) };
      case 'ObjectExpression':
      case 'ObjectPattern':
        return { type: 'record', fields: node.properties.map((property) => this.field(property)) };
      case 'SpreadElement':
      case 'RestElement':
        return { type: 'spread', value: this.lower(node.argument) };
      case 'SequenceExpression':
        return blockNode(this.all(node.expressions));
      case 'AwaitExpression':
      case 'ThrowStatement':
        return this.lower(node.argument);
      case 'YieldExpression':
        return { type: 'return', value: { type: 'list', parts: [this.lower(node.argument)] } };
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
        return this.routine(node, '');
      case 'FunctionDeclaration':
        return assignNode(this.lower(node.id), this.routine(node, node.id?.name ?? ''), true);
      case 'ClassExpression':
      case 'ClassDeclaration':
        return assignNode(this.lower(node.id), this.class(node), true);
      case 'TSParameterProperty':
        return this.lower(node.parameter);
      case 'JSXElement':
        return blockNode(this.all([...node.openingElement.attributes, ...node.children, null]));
      case 'JSXFragment':
        return blockNode(this.all(node.children));
      case 'JSXAttribute':
        return this.lower(node.value);
      case 'JSXSpreadAttribute':
        return this.lower(node.argument);
      default:
        return this.statement(node);
    }
  }

  private template({ quasis, expressions }: js.TemplateLiteral): Node {
    const parts = quasis.flatMap(({ value }, at) => [
      textNode(restored(value.cooked ?? value.raw)),
      this.lower(expressions[at]),
    ]);
    return { type: 'template', parts };
  }

  protected key(node: js.Node, isComputed: boolean | undefined): Node {
    if (node.type === 'PrivateName') return textNode(`#${node.id.name}`);
    return !isComputed && node.type === 'Identifier' ? textNode(restored(node.name)) : this.lower(node);
  }

  private call(written: js.Node, args: readonly Node[]): Node {
    const lowered = this.lower(written);
    const callee = written.type === 'Super' ? memberNode(lowered, 'constructor', lineOf(written)) : lowered;
    this.called.add(lastName(callee));
    return callNode(callee, args, 'line' in callee ? callee.line : lineOf(written));
  }

  /** Walks down the left side in a loop, since a long sum is deep there. */
  private chain(top: js.BinaryExpression | js.LogicalExpression): Node {
    const links: (typeof top)[] = [];
    let leftmost: js.Node = top;
    for (; leftmost.type === 'BinaryExpression' || leftmost.type === 'LogicalExpression'; leftmost = leftmost.left)
      links.push(leftmost);
    return links.reduceRight(
      (left, link) => this.binary(link.operator, left, this.lower(link.right), lineOf(link)),
      this.lower(leftmost),
    );
  }

  private binary(operator: string, left: Node, right: Node, line: number): Node {
    if (operator === '||' || operator === '??') return eitherNode(left, right);
    return operationNode(
      operator === '&&' ? 'and' : VALUE_OPERATORS.has(operator) ? operator : 'compare',
      left,
      right,
      line,
    );
  }

  private field(property: js.ObjectMember | js.SpreadElement | js.RestElement): Field {
    if (!('key' in property)) return { value: this.lower(property.argument) };
    const key = this.key(property.key, property.computed);
    return {
      key,
      value:
        property.type === 'ObjectMethod'
          ? this.routine(property, key.type === 'text' ? key.text : '')
          : this.lower(property.value),
    };
  }

  protected routine(node: js.Function, name: string, isMember: boolean = false): Node {
    const line = lineOf(node);
    const stored = node.params.flatMap((param) => {
      if (param.type !== 'TSParameterProperty') return [];
      const variable = this.lower(
        param.parameter.type === 'AssignmentPattern' ? param.parameter.left : param.parameter,
      );
      return [assignNode(memberNode(nameNode('this', line), lastName(variable), line), variable, false)];
    });
    const body: Node =
      node.body.type === 'BlockStatement'
        ? this.block(node.body.body, false)
        : { type: 'return', value: this.lower(node.body) };
    return {
      type: 'function',
      name,
      params: this.all(node.params),
      body: stored.length > 0 ? blockNode([...stored, body]) : body,
      decorators: 'decorators' in node ? this.all(node.decorators ?? []) : [],
      self: isMember || node.type !== 'ArrowFunctionExpression' ? 'this' : undefined,
      isGetter: 'kind' in node && node.kind === 'get',
      line,
    };
  }

  private class({ superClass, body, decorators }: js.Class): Node {
    const members = body.body.map((member) => {
      if (!('key' in member) || member.type === 'TSDeclareMethod') return this.lower(member);
      const key = this.key(member.key, 'computed' in member && member.computed);
      const name = key.type === 'text' ? key.text : HOLE;
      const held = 'value' in member ? member.value : member;
      const isRoutine =
        held?.type === 'ClassMethod' || held?.type === 'ClassPrivateMethod' || held?.type === 'ArrowFunctionExpression';
      return blockNode([
        ...(isRoutine ? [] : this.all(member.decorators ?? [])),
        key,
        assignNode(nameNode(name, lineOf(member)), isRoutine ? this.routine(held, name, true) : this.lower(held), true),
      ]);
    });
    return {
      type: 'class',
      bases: superClass ? [this.lower(superClass)] : [],
      body: blockNode([...this.all(decorators ?? []), ...members]),
    };
  }
}
