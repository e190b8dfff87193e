import { parseExpression } from '@babel/parser';
import type { ArrayExpression, Node, ObjectExpression, ObjectProperty } from '@babel/types';
import JSON5 from 'json5';
import { at } from '../../agents/values.ts';
import { type Addition, isOurEntry } from './wirings.ts';

// JSON, JSON with comments and JSON5 are all JavaScript expressions, so one parser gives the positions for each.
// Only the text of our own entry, and one comma, is ever added or taken away.

type Container = ObjectExpression | ArrayExpression;

const startOf = (node: Node): number => node.start ?? 0;
const endOf = (node: Node): number => node.end ?? 0;
const splice = (text: string, start: number, end: number, added = ''): string =>
  text.slice(0, start) + added + text.slice(end);

function isContainer(node: Node | undefined): node is Container {
  return node?.type === 'ObjectExpression' || node?.type === 'ArrayExpression';
}

function membersOf(container: Container): Node[] {
  return container.type === 'ObjectExpression'
    ? container.properties
    : container.elements.filter((item) => item !== null);
}

const valueIn = (member: Node): Node => (member.type === 'ObjectProperty' ? member.value : member);

function keyOf({ key }: ObjectProperty): unknown {
  return key.type === 'Identifier' ? key.name : at(key, 'value');
}

function child(node: Node, key: string): Node | undefined {
  const members = node.type === 'ObjectExpression' ? node.properties : [];
  const member = members.findLast((item) => item.type === 'ObjectProperty' && keyOf(item) === key);
  return member && valueIn(member);
}

/** Where the comma after a member is, past any comments. */
function commaAfter(text: string, member: Node): number | undefined {
  const filler = /\s+|\/\/.*|\/\*[\s\S]*?\*\//y;
  let position = endOf(member);
  for (filler.lastIndex = position; filler.test(text); ) position = filler.lastIndex;
  return text[position] === ',' ? position : undefined;
}

function indentAt(text: string, position: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', position) + 1))?.[0] ?? '';
}

function append(text: string, container: Container, key: string | undefined, value: unknown): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const unit = /^[ \t]+(?=["'\w])/m.exec(text)?.[0] ?? '  ';
  const last = membersOf(container).at(-1);
  const closer = endOf(container) - 1;
  const hasLines = text.slice(startOf(container), closer).includes('\n');
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const outer = indentAt(text, startOf(container));
  const indent = newline + (last && hasLines ? indentAt(text, startOf(last)) : outer + unit);
  const added =
    last && !hasLines
      ? ` ${label}${JSON.stringify(value)}`
      : indent + label + JSON.stringify(value, null, unit).replaceAll('\n', indent) + (hasLines ? '' : newline + outer);
  const position = text.slice(0, closer).trimEnd().length;
  if (!last) return splice(text, position, position, added);
  if (commaAfter(text, last) !== undefined) return splice(text, position, position, `${added},`);
  return splice(splice(text, position, position, added), endOf(last), endOf(last), ',');
}

function withAddition(text: string, { keys, value, list }: Addition): string {
  let node: Node = parseExpression(text);
  for (const [depth, key] of keys.entries()) {
    if (node.type !== 'ObjectExpression')
      throw new Error(`${keys.slice(0, depth).join('.') || 'its content'} is not an object`);
    const next = child(node, key);
    if (!next) {
      const nested = keys.slice(depth + 1).reduceRight((inner, name) => ({ [name]: inner }), list ? [value] : value);
      return append(text, node, key, nested);
    }
    node = next;
  }
  if (list && node.type === 'ArrayExpression') return append(text, node, undefined, value);
  if (!list && typeof value !== 'object') return text;
  throw new Error(
    list ? `${keys.join('.')} is not a list` : `${keys.join('.')} is set already, and there can be only one`,
  );
}

export function addToJson(text: string, additions: readonly Addition[]): string {
  return additions.reduce(withAddition, text.trim() === '' ? '{}\n' : text);
}

function cut(text: string, container: Container, member: Node): string {
  const members = membersOf(container);
  const previous = members[members.indexOf(member) - 1];
  const start = text.slice(0, startOf(member)).trimEnd().length;
  const own = commaAfter(text, member);
  const rest = own === undefined ? text : splice(text, own, own + 1);
  // A comment above keeps its line break when something follows on our line.
  const sharesLine =
    /\/\/.*$/.test(text.slice(text.lastIndexOf('\n', start - 1), start)) &&
    !/^[ \t]*\r?\n/.test(rest.slice(endOf(member)));
  const without = splice(rest, sharesLine ? startOf(member) : start, endOf(member));
  const earlier = own === undefined && previous ? commaAfter(text, previous) : undefined;
  return earlier === undefined ? without : splice(without, earlier, earlier + 1);
}

/** Whether a node is our entry, or is there only to hold it. */
function isOnlyOurs(text: string, node: Node): boolean {
  if (!isContainer(node)) return false;
  if (isOurEntry(JSON5.parse(text.slice(startOf(node), endOf(node))))) return true;
  const inner = child(node, 'exec') ?? child(node, 'hooks');
  if (inner?.type === 'ArrayExpression' || child(node, 'exec')) return inner !== undefined && isOnlyOurs(text, inner);
  const members = membersOf(node);
  return members.length > 0 && members.every((member) => isOnlyOurs(text, valueIn(member)));
}

function findOurs(text: string, container: Container): [Container, Node] | undefined {
  for (const member of membersOf(container).toReversed()) {
    const value = valueIn(member);
    const found: [Container, Node] | undefined = isOnlyOurs(text, value)
      ? [container, member]
      : isContainer(value)
        ? findOurs(text, value)
        : undefined;
    if (found) return found;
  }
  return undefined;
}

export function removeFromJson(text: string): string {
  const root = text.trim() === '' ? undefined : parseExpression(text);
  const found = isContainer(root) ? findOurs(text, root) : undefined;
  return found ? removeFromJson(cut(text, ...found)) : text;
}
