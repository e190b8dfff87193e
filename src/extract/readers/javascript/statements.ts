import type * as js from '@babel/types';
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
import { ExpressionLowering, lineOf, type Maybe } from './expressions.ts';

function declaresLexically(node: js.Node): boolean {
  return node.type === 'VariableDeclaration' && node.kind !== 'var';
}

function isHoisted(node: js.Node): boolean {
  const declared = 'declaration' in node ? node.declaration : node;
  return declared?.type === 'FunctionDeclaration' || node.type === 'ImportDeclaration';
}

/** Lowers Babel's statements to the shared tree. */
class StatementLowering extends ExpressionLowering {
  block(body: readonly js.Node[], isScope: boolean): Node {
    const ordered = body.some(isHoisted)
      ? [...body.filter(isHoisted), ...body.filter((node) => !isHoisted(node))]
      : body;
    return {
      type: 'block',
      parts: [...this.all(ordered), NOTHING_NODE],
      scoped: isScope && body.some(declaresLexically),
    };
  }

  protected statement(node: js.Node): Node {
    switch (node.type) {
      case 'BlockStatement':
      case 'StaticBlock':
      case 'TSModuleBlock':
        return this.block(node.body, true);
      case 'VariableDeclaration':
        return blockNode(node.declare ? [] : node.declarations.map((declarator) => this.declarator(declarator)));
      case 'ReturnStatement':
        return { type: 'return', value: this.lower(node.argument) };
      case 'IfStatement': {
        const parts: Node[] = [];
        let arm: Maybe = node;
        for (; arm?.type === 'IfStatement'; arm = arm.alternate)
          parts.push(blockNode(this.all([arm.test, arm.consequent, null])));
        return { type: 'branch', parts: [...parts, this.lower(arm)] };
      }
      case 'SwitchStatement': {
        const arms = node.cases.map(({ test, consequent }) => blockNode(this.all([test, ...consequent, null])));
        return blockNode([this.lower(node.discriminant), { type: 'branch', parts: [...arms, NOTHING_NODE] }]);
      }
      case 'TryStatement': {
        const { param, body } = node.handler ?? {};
        const caught: Node = {
          type: 'block',
          parts: [assignNode(this.lower(param), NOTHING_NODE, true), this.lower(body)],
          scoped: true,
        };
        return blockNode([
          this.lower(node.block),
          { type: 'branch', parts: [caught, NOTHING_NODE] },
          this.lower(node.finalizer),
        ]);
      }
      case 'ForInStatement':
      case 'ForOfStatement': {
        const target = this.lower(node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left);
        return {
          type: 'block',
          parts: [{ type: 'loop', target, source: this.lower(node.right), body: this.lower(node.body) }],
          scoped: true,
        };
      }
      case 'ForStatement': {
        // The counter is stepped first, so that the body is read for any turn.
        const turn = this.all([node.update, node.test, node.body]);
        return blockNode([this.lower(node.init), node.test ? optionalNode(turn) : whileNode(turn, lineOf(node))]);
      }
      case 'WhileStatement':
      case 'DoWhileStatement':
        return whileNode(this.all([node.test, node.body]), lineOf(node));
      case 'WithStatement':
        return blockNode(this.all([node.object, node.body]));
      case 'LabeledStatement':
      case 'TSModuleDeclaration':
        return this.lower(node.body);
      case 'TSEnumDeclaration':
        return assignNode(
          this.lower(node.id),
          {
            type: 'record',
            fields: node.members.map(({ id, initializer }) => ({
              key: this.key(id, false),
              value: this.lower(initializer),
            })),
          },
          true,
        );
      case 'ImportDeclaration':
        return node.importKind === 'type' ? NOTHING_NODE : this.imports(node);
      case 'TSImportEqualsDeclaration':
        return assignNode(this.lower(node.id), this.lower(node.moduleReference), true);
      case 'TSExternalModuleReference':
        return this.load(node.expression);
      case 'ExportAllDeclaration':
        return this.load(node.source);
      case 'ExportNamedDeclaration':
        return node.source ? this.load(node.source) : this.lower(node.declaration);
      case 'ExportDefaultDeclaration': {
        const { declaration } = node;
        const id = 'id' in declaration ? declaration.id : undefined;
        const value = id ? blockNode([this.lower(declaration), this.lower(id)]) : this.lower(declaration);
        return assignNode(nameNode('default', lineOf(node)), value, true);
      }
      default:
        // Expression statements, casts and JSX containers all just wrap an expression.
        return 'expression' in node && typeof node.expression === 'object' ? this.lower(node.expression) : NOTHING_NODE;
    }
  }

  private declarator({ id, init }: js.VariableDeclarator): Node {
    const isRoutine = init?.type === 'ArrowFunctionExpression' || init?.type === 'FunctionExpression';
    return assignNode(
      this.lower(id),
      isRoutine && id.type === 'Identifier' ? this.routine(init, id.name) : this.lower(init),
      true,
    );
  }

  private load(source: js.StringLiteral): Node {
    return { type: 'import', module: this.lower(source), line: lineOf(source) };
  }

  private imports({ source, specifiers }: js.ImportDeclaration): Node {
    const fields = specifiers.map((specifier) => ({
      key: specifier.type === 'ImportSpecifier' ? this.key(specifier.imported, false) : undefined,
      value: this.lower(specifier.local),
    }));
    return assignNode({ type: 'record', fields }, this.load(source), true);
  }
}

export function lowerScript(statements: readonly js.Statement[]): Program {
  const lowering = new StatementLowering();
  return { body: lowering.block(statements, false), called: lowering.called };
}
