/** The small form to which every language is lowered. Lines count from 0, within the snippet. */
export type Node =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'number'; readonly text: string }
  | { readonly type: 'nothing' }
  | { readonly type: 'name'; readonly name: string; readonly line: number }
  | MemberNode
  | { readonly type: 'slice'; readonly object: Node; readonly bounds: readonly Node[] }
  | CallNode
  | { readonly type: 'template'; readonly parts: readonly Node[] }
  | { readonly type: 'operation'; readonly operator: string; readonly operands: Node[]; readonly line: number }
  /** Has the value of any one of its parts. */
  | { readonly type: 'either'; readonly parts: Node[] }
  /** Has the value of its last part. */
  | { readonly type: 'block'; readonly parts: readonly Node[]; readonly scoped?: boolean }
  /** Runs any one of its parts. */
  | { readonly type: 'branch'; readonly parts: readonly Node[] }
  | { readonly type: 'list'; readonly parts: readonly Node[] }
  | { readonly type: 'record'; readonly fields: readonly Field[] }
  | { readonly type: 'spread'; readonly value: Node }
  | FunctionNode
  | ClassNode
  /** `declares` binds in the innermost scope. Inside a pattern or a parameter list, `value` is a default. */
  | { readonly type: 'assign'; readonly target: Node; readonly value: Node; readonly declares: boolean }
  | { readonly type: 'import'; readonly module: Node; readonly line: number }
  | LoopNode
  /** Marks a loop that has no fixed end. */
  | { readonly type: 'open-loop'; readonly line: number }
  | { readonly type: 'return'; readonly value: Node };

export interface MemberNode {
  readonly type: 'member';
  readonly object: Node;
  readonly key: Node;
  readonly line: number;
}

export interface CallNode {
  readonly type: 'call';
  readonly callee: Node;
  readonly args: readonly Node[];
  readonly named: readonly Field[];
  readonly line: number;
}

/** Without a key, the value's own fields are spread. */
export interface Field {
  readonly key?: Node;
  readonly value: Node;
}

export interface FunctionNode {
  readonly type: 'function';
  readonly name: string;
  /** Patterns. A `spread` takes the other arguments, and a `spread` of a `spread` the other named ones. */
  readonly params: readonly Node[];
  readonly body: Node;
  readonly decorators: readonly Node[];
  /** The variable that holds the receiver, when it is called as a method. */
  readonly self?: string;
  readonly isGetter?: boolean;
  readonly line: number;
}

export interface ClassNode {
  readonly type: 'class';
  readonly bases: readonly Node[];
  /** What this declares are the members. */
  readonly body: Node;
}

/** Its value is the list of what the body gives. */
export interface LoopNode {
  readonly type: 'loop';
  readonly target: Node;
  readonly source: Node;
  readonly body: Node;
}

export interface Program {
  readonly body: Node;
  /** The last name of every callee, which tells helpers from entry points. */
  readonly called: ReadonlySet<string>;
}

/** No real program nests this deep, and the stack holds it with room to spare. */
export const MAX_NESTING = 200;

/** Thrown to stop reading a snippet that is past a limit. The message is shown to the user. */
export class LimitReached extends Error {}

/** A letter that takes the place of HOLE, which is none, for a parser. */
export const HOLE_LETTER = 'ⵈ';

export const NOTHING_NODE: Node = { type: 'nothing' };

export function textNode(text: string): Node {
  return { type: 'text', text };
}

export function nameNode(name: string, line: number): Node {
  return { type: 'name', name, line };
}

export function memberNode(object: Node, key: string, line: number): Node {
  return { type: 'member', object, key: textNode(key), line };
}

export function callNode(callee: Node, args: readonly Node[], line: number, named: readonly Field[] = []): Node {
  return { type: 'call', callee, args, named, line };
}

export function assignNode(target: Node, value: Node, declares: boolean): Node {
  return { type: 'assign', target, value, declares };
}

export function blockNode(parts: readonly Node[]): Node {
  return { type: 'block', parts };
}

/** Code that may run or not. */
export function optionalNode(parts: readonly Node[]): Node {
  return { type: 'branch', parts: [blockNode([...parts, NOTHING_NODE]), NOTHING_NODE] };
}

export function whileNode(parts: readonly Node[], line: number): Node {
  return optionalNode([{ type: 'open-loop', line }, ...parts]);
}

/** Chains of one operator stay flat, so that a long sum is not a deep tree. */
export function operationNode(operator: string, left: Node, right: Node, line: number): Node {
  if (left.type !== 'operation' || left.operator !== operator) {
    return { type: 'operation', operator, operands: [left, right], line };
  }
  left.operands.push(right);
  return left;
}

export function eitherNode(left: Node, right: Node): Node {
  if (left.type !== 'either') return { type: 'either', parts: [left, right] };
  left.parts.push(right);
  return left;
}

export function lastName(callee: Node): string {
  if (callee.type === 'name') return callee.name;
  return callee.type === 'member' && callee.key.type === 'text' ? callee.key.text : '';
}
