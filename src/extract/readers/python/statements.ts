import { words } from '../code/machine.ts';
import {
  assignNode,
  blockNode,
  callNode,
  lastName,
  NOTHING_NODE,
  type Node,
  nameNode,
  type Program,
  textNode,
} from '../code/tree.ts';
import { ExpressionParser } from './expressions.ts';

const UPDATES = words('+= -= *= /= //= %= &= |= ^= @= **= <<= >>=');
const CONTINUATIONS = words('elif else except');
/** Keywords that say nothing of what a statement does, and the prompts of an interactive session. */
const SKIPPED = words('async pass break continue raise assert del ; >> > ...');

/** The intrinsic that `from module import *` is lowered to. */
export const IMPORT_ALL = 'import*';

/** Parses Python statements. A syntax error costs at most the tokens that are out of place. */
class StatementParser extends ExpressionParser {
  /** The names that the current function declares `global` or `nonlocal`. */
  private shared = new Set<string>();
  private isInClass = false;

  /** The statements that are indented more than `outer`. */
  statements(outer: number): Node {
    const parts: Node[] = [];
    while (this.kind !== 'end' && this.indent > outer) {
      const { at } = this;
      if (this.kind !== 'newline') parts.push(this.statement());
      if (this.at === at || this.kind === 'newline') this.next();
    }
    return blockNode(parts);
  }

  /** Reads from a header's colon to the end of its block. */
  private suite(indent: number): Node {
    return this.nested(() => {
      this.accept(':');
      const parts: Node[] = [];
      while (!this.atLineEnd() && this.indent === indent) {
        const { at } = this;
        parts.push(this.statement());
        if (this.at === at) this.next();
      }
      if (this.kind === 'newline') this.next();
      return parts.length > 0 ? blockNode(parts) : this.statements(indent);
    });
  }

  private statement(): Node {
    const { indent, line } = this;
    while (SKIPPED.has(this.text)) this.next();
    switch (this.text) {
      case 'if':
      case 'elif':
      case 'else':
      case 'except':
      case 'while':
        return this.conditional(indent);
      case 'try':
      case 'finally':
        this.next();
        return this.suite(indent);
      case 'for': {
        this.next();
        const target = this.targets();
        this.accept('in');
        return { type: 'loop', target, source: this.expressions(), body: this.suite(indent) };
      }
      case 'with':
        return this.with(indent);
      case '@':
      case 'def':
      case 'class':
        return this.definition(indent);
      case 'import':
        return this.imports(undefined, line);
      case 'from':
        this.next();
        return this.imports(this.dottedName(), line);
      case 'return':
        this.next();
        return { type: 'return', value: this.expressions() };
      case 'global':
      case 'nonlocal':
        for (this.next(); this.kind === 'name'; this.accept(',')) this.shared.add(this.dottedName());
        return NOTHING_NODE;
      default:
        return this.assignment(indent, line);
    }
  }

  private conditional(indent: number): Node {
    const parts: Node[] = [];
    let keyword: string;
    do {
      keyword = this.text;
      this.next();
      const condition = this.expressions();
      const caught = this.accept('as') ? assignNode(this.expression(), NOTHING_NODE, true) : NOTHING_NODE;
      parts.push(blockNode([condition, caught, this.suite(indent), NOTHING_NODE]));
    } while (this.indent === indent && CONTINUATIONS.has(this.text) && keyword !== 'else');
    // Only `if … else` is sure to take one of its arms.
    if (keyword !== 'else' || parts.length === 1) parts.push(NOTHING_NODE);
    return { type: 'branch', parts };
  }

  private with(indent: number): Node {
    const parts: Node[] = [];
    this.next();
    do parts.push(this.named(this.expression()));
    while (this.accept(','));
    return blockNode([...parts, this.suite(indent)]);
  }

  private definition(indent: number): Node {
    const decorators: Node[] = [];
    while (this.accept('@')) {
      decorators.push(this.expression());
      this.accept('\n');
    }
    this.accept('async');
    const { text: keyword, line, shared, isInClass } = this;
    if (!this.accept('def') && !this.accept('class')) return blockNode(decorators);
    const name = this.dottedName();
    if (this.text === '[') this.bracketed();
    const bases = keyword === 'class' && this.text === '(' ? this.bracketed().fields.map(({ value }) => value) : [];
    const params = this.accept('(') ? this.parameters(')') : [];
    if (this.accept('->')) this.expression();
    Object.assign(this, { shared: new Set(), isInClass: keyword === 'class' });
    const body = this.suite(indent);
    Object.assign(this, { shared, isInClass });
    const target = nameNode(name, line);
    if (keyword === 'class')
      return blockNode([...decorators, assignNode(target, { type: 'class', bases, body }, true)]);
    const marks = decorators.map(lastName);
    const isMethod = isInClass && !marks.includes('staticmethod') && params[0]?.type === 'name';
    const self = isMethod ? lastName(params.shift() as Node) : undefined;
    const isGetter = marks.includes('property') || marks.includes('cached_property');
    return assignNode(target, { type: 'function', name, params, body, decorators, self, isGetter, line }, true);
  }

  private dottedName(): string {
    let name = '';
    while (
      this.text.startsWith('.') ||
      (this.kind === 'name' && this.text !== 'import' && (name === '' || name.endsWith('.')))
    ) {
      name += this.text;
      this.next();
    }
    return name;
  }

  private imports(from: string | undefined, line: number): Node {
    if (!this.accept('import')) return NOTHING_NODE;
    const load = (module: string): Node => ({ type: 'import', module: textNode(module), line });
    const source = from === undefined ? undefined : load(from);
    if (source && this.accept('*')) return callNode(nameNode(IMPORT_ALL, line), [source], line);
    const parts: Node[] = [];
    const isBracketed = this.accept('(');
    for (; this.kind === 'name' && this.text !== 'import'; this.accept(',')) {
      const name = this.dottedName();
      const alias = this.accept('as') ? this.dottedName() : undefined;
      const [root = name] = name.split('.');
      const target = nameNode(alias ?? root, line);
      if (source)
        parts.push(assignNode({ type: 'record', fields: [{ key: textNode(name), value: target }] }, source, true));
      else if (alias || root === name) parts.push(assignNode(target, load(name), true));
      else parts.push(load(name), assignNode(target, load(root), true));
    }
    if (isBracketed) this.accept(')');
    return blockNode(parts);
  }

  private assignment(indent: number, line: number): Node {
    const keyword = this.text;
    let value = this.expressions();
    if ((keyword === 'match' || keyword === 'case') && this.text !== '=') {
      const parts = [value, this.expressions()];
      if (this.accept('if')) parts.push(this.expression());
      if (this.text === ':') parts.push({ type: 'branch', parts: [this.suite(indent), NOTHING_NODE] });
      return blockNode(parts);
    }
    const assign = (target: Node, given: Node): Node => assignNode(target, given, !this.shared.has(lastName(target)));
    if (UPDATES.has(this.text)) {
      const operator = this.text.slice(0, -1);
      this.next();
      return assign(value, { type: 'operation', operator, operands: [value, this.expressions()], line });
    }
    if (this.accept(':')) {
      const annotation = this.expression();
      if (this.text !== '=') return this.isInClass ? assign(value, NOTHING_NODE) : blockNode([value, annotation]);
    }
    const targets: Node[] = [];
    while (this.accept('=')) {
      targets.push(value);
      value = this.expressions();
    }
    return targets.reduceRight((given, target) => assign(target, given), value);
  }
}

export function parsePython(source: string): Program {
  const parser = new StatementParser(source);
  return { body: parser.statements(-1), called: parser.called };
}
