import { HOLE } from '../../facts.ts';
import {
  assignNode,
  blockNode,
  callNode,
  lastName,
  memberNode,
  NOTHING_NODE,
  type Node,
  nameNode,
  optionalNode,
  type Program,
  textNode,
  whileNode,
} from '../code/tree.ts';
import { ExpressionLowering, nameOf, preceded } from './expressions.ts';
import type { Syntax } from './syntax.ts';

/** The intrinsic that `from module import *` is lowered to. */
export const IMPORT_ALL = 'import*';
/** The variable that holds what a `match` statement looks at. */
const SUBJECT = 'match subject';

function dottedName({ type, text, parts }: Syntax): string {
  if (type === 'import_prefix') return text;
  return type === 'dotted_name' ? parts.map(nameOf).join('.') : parts.map(dottedName).join('');
}

function importNode(module: string, line: number): Node {
  return { type: 'import', module: textNode(module), line };
}

/** Binds one name of an import statement, which is a member of `source` if there is one. */
function importedName(imported: Syntax, source: Node | undefined, line: number): Node {
  const [written = imported, alias] = imported.type === 'aliased_import' ? imported.parts : [];
  const name = dottedName(written);
  const [root = name] = name.split('.');
  const target = nameNode(alias ? nameOf(alias) : root, line);
  if (source && imported.type === 'wildcard_import') return callNode(nameNode(IMPORT_ALL, line), [source], line);
  if (source) return assignNode({ type: 'record', fields: [{ key: textNode(name), value: target }] }, source, true);
  if (alias || root === name) return assignNode(target, importNode(name, line), true);
  return blockNode([importNode(name, line), assignNode(target, importNode(root, line), true)]);
}

/** Binds the names that a `case` pattern captures. One inside a collection may be any part of the subject. */
function captures(pattern: Syntax, subject: Node): Node[] {
  const { type, parts, line } = pattern;
  if (type === 'identifier') return [assignNode(nameNode(nameOf(pattern), line), subject, true)];
  if (type === 'dotted_name' && parts.length > 1) return [];
  const isCollection = /^(?:list|tuple|dict|class)_pattern$/.test(type);
  const named = type === 'class_pattern' || type === 'keyword_pattern' ? parts.slice(1) : parts;
  return named.flatMap((part) => captures(part, isCollection ? memberNode(subject, HOLE, line) : subject));
}

/** Lowers the grammar's statements to the shared tree. */
class StatementLowering extends ExpressionLowering {
  /** The names that the current function declares `global` or `nonlocal`. */
  private shared = new Set<string>();
  private isInClass = false;

  override lower(node: Syntax | undefined): Node {
    if (!node) return NOTHING_NODE;
    const { type, parts } = node;
    const first = parts[0];
    const line = first?.line ?? node.line;
    switch (type) {
      case 'assignment':
        return this.assignment(node);
      case 'augmented_assignment': {
        const target = this.lower(first);
        const value = parts.at(-1);
        const operator = value?.after.slice(0, -1) ?? '';
        return this.assign(target, { type: 'operation', operator, operands: [target, this.lower(value)], line });
      }
      case 'return_statement':
        return { type: 'return', value: super.lower(node) };
      case 'if_statement':
        return this.conditional(node);
      case 'while_statement':
        return whileNode(this.all(parts), line);
      case 'for_statement':
        return blockNode([this.loop(parts.slice(0, 2), this.lower(parts[2])), ...this.all(parts.slice(3))]);
      case 'except_clause':
        return optionalNode(parts.map((part) => this.caught(part)));
      case 'else_clause':
      case 'case_clause':
        return optionalNode(this.all(parts));
      case 'match_statement':
        return blockNode([
          assignNode(nameNode(SUBJECT, line), blockNode(this.all(parts.slice(0, -1))), true),
          this.lower(parts.at(-1)),
        ]);
      case 'case_pattern':
        return blockNode(captures(node, nameNode(SUBJECT, line)));
      case 'decorated_definition':
        return this.definition(parts.at(-1), this.all(parts.slice(0, -1)));
      case 'function_definition':
      case 'class_definition':
        return this.definition(node, []);
      case 'import_statement':
        return blockNode(parts.map((part) => importedName(part, undefined, line)));
      case 'import_from_statement': {
        const source = importNode(first ? dottedName(first) : HOLE, line);
        return blockNode(parts.slice(1).map((part) => importedName(part, source, line)));
      }
      case 'future_import_statement':
        return NOTHING_NODE;
      case 'global_statement':
      case 'nonlocal_statement':
        for (const part of parts) this.shared.add(nameOf(part));
        return NOTHING_NODE;
      case 'print_statement':
      case 'exec_statement':
        return callNode(nameNode(type.replace('_statement', ''), line), this.all(parts), line);
      default:
        return super.lower(node);
    }
  }

  private assign(target: Node, value: Node): Node {
    return assignNode(target, value, !this.shared.has(lastName(target)));
  }

  private assignment({ parts }: Syntax): Node {
    const target = this.lower(parts[0]);
    const annotation = parts.find(({ type }) => type === 'type');
    const value = parts.at(-1);
    if (!annotation) return this.assign(target, this.lower(value));
    this.lowerEarly(annotation);
    const early = this.takeEarly();
    if (value !== annotation) return preceded(early, this.assign(target, this.lower(value)));
    // A bare annotation in a class declares a field.
    return preceded(early, this.isInClass ? this.assign(target, NOTHING_NODE) : target);
  }

  private conditional({ parts }: Syntax): Node {
    const isClause = ({ type }: Syntax): boolean => type === 'elif_clause' || type === 'else_clause';
    const arms = [parts.filter((part) => !isClause(part)), ...parts.filter(isClause).map((clause) => clause.parts)];
    const lowered = arms.map((arm) => blockNode([...this.all(arm), NOTHING_NODE]));
    // Only `if … else` is sure to take one of its arms.
    return { type: 'branch', parts: parts.at(-1)?.type === 'else_clause' ? lowered : [...lowered, NOTHING_NODE] };
  }

  /** A part of an `except` clause. The error that it names carries nothing. */
  private caught(part: Syntax): Node {
    if (part.type !== 'as_pattern') return this.lower(part);
    return blockNode([this.lower(part.parts[0]), assignNode(this.lower(part.parts.at(-1)), NOTHING_NODE, true)]);
  }

  private definition(node: Syntax | undefined, decorators: readonly Node[]): Node {
    const isClass = node?.type === 'class_definition';
    if (!node || (!isClass && node.type !== 'function_definition')) return blockNode([...decorators, this.lower(node)]);
    const [identifier, ...header] = node.parts.slice(0, -1);
    const name = nameOf(identifier);
    const line = identifier?.line ?? node.line;
    const list = header.find(({ type }) => type === 'parameters' || type === 'argument_list');
    for (const part of header) if (part !== list) this.lowerEarly(part);
    const params = isClass ? this.all(list?.parts ?? []) : this.parameters(list);
    const early = this.takeEarly();

    const { shared, isInClass } = this;
    this.shared = new Set();
    this.isInClass = isClass;
    const body = this.lower(node.parts.at(-1));
    this.shared = shared;
    this.isInClass = isInClass;

    const define = (value: Node): Node => assignNode(nameNode(name, line), value, true);
    if (isClass) return blockNode([...decorators, ...early, define({ type: 'class', bases: params, body })]);
    const marks = decorators.map(lastName);
    const isMethod = isInClass && !marks.includes('staticmethod') && params[0]?.type === 'name';
    const self = isMethod ? lastName(params.shift() as Node) : undefined;
    const isGetter = marks.includes('property') || marks.includes('cached_property');
    return preceded(early, define({ type: 'function', name, params, body, decorators, self, isGetter, line }));
  }
}

export function lowerPython(statements: readonly Syntax[]): Program {
  const lowering = new StatementLowering();
  return { body: blockNode(statements.map((statement) => lowering.lower(statement))), called: lowering.called };
}
