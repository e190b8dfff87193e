import { words } from '../code/machine.ts';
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
  type Program,
  textNode,
} from '../code/tree.ts';

interface Token {
  readonly kind: 'string' | 'name' | 'number' | 'mark';
  readonly text: string;
  readonly line: number;
  readonly isSpaced: boolean;
}

/** Comments, strings (which end with their line), names, numbers and marks, as most languages write them. */
const TOKEN =
  /([ \t]+|(?:#(?![{[])|\/\/|-- )[^\n]*|\/\*(?=[\s*])[\s\S]*?(?:\*\/|$))|("(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.){0,4000}'|`[^`\n]*`?)|([$@%]?[A-Za-z_…][\w…]*)|(\d[\w.]*)|::|->|=>|:=|<-|[+.]=|[=!<>]=|\|\||\?\?|[\s\S]/gy;
/** `#{a}`, `${a}`, `\(a)` and `$a`, with Perl's `$ENV{A}`. */
const INTERPOLATION = /[#$]\{([^}]{1,200})\}|\\\(([^)]{1,200})\)|(\$[A-Za-z_]\w*(?:\{\w+\})?)/;
const ASSIGNMENTS = words('= := <- += .=');
const CLOSERS = words(') ] }');
/** Words after which a name in brackets is being defined, not called. */
const DEFINERS = words('def func fn function sub void');
/** What Ruby and Perl call without brackets. */
const BARE_CALLS = words('system exec eval puts print say write open unlink require spawn');
const KEYWORDS = words(
  'if while for foreach range switch return catch new await try my let var local and or not unless',
);
const END: Token = { kind: 'mark', text: '', line: 0, isSpaced: false };

function tokenise(source: string, firstLine: number): Token[] {
  const tokens: Token[] = [];
  let line = firstLine;
  let isSpaced = false;
  for (const [text, space, string, name, number] of source.matchAll(TOKEN)) {
    if (!space)
      tokens.push({ kind: string ? 'string' : name ? 'name' : number ? 'number' : 'mark', text, line, isSpaced });
    if (text.includes('\n')) line += text.split('\n').length - 1;
    isSpaced = space !== undefined;
  }
  return tokens;
}

/** Finds assignments, calls and strings in any language with the usual punctuation. Control flow is ignored. */
class PatternParser {
  private at = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private nesting: number = 0,
  ) {}

  private peek(ahead: number = 0): Token {
    return this.tokens[this.at + ahead] ?? END;
  }

  all(): Node {
    const parts: Node[] = [];
    while (this.at < this.tokens.length) parts.push(this.item().value);
    return blockNode(parts);
  }

  /** Always moves on by at least one token. */
  private item(): Field {
    if (++this.nesting > MAX_NESTING) throw new LimitReached('code is nested too deeply');
    const field = this.labelled();
    this.nesting--;
    return field;
  }

  private labelled(): Field {
    const left = this.expression();
    const isLabel = left.type === 'name' || left.type === 'text';
    if (isLabel && [':', '=>'].includes(this.peek().text) && !CLOSERS.has(this.peek(1).text)) {
      this.at++;
      return { key: left.type === 'name' ? textNode(left.name) : left, value: this.item().value };
    }
    // Go returns an error beside each value.
    if (
      left.type === 'name' &&
      this.peek().text === ',' &&
      [':=', '='].includes(this.peek(2).text) &&
      /^(?:err|_|ok)$/.test(this.peek(1).text)
    )
      this.at += 2;
    const { text: operator, line } = this.peek();
    if (!ASSIGNMENTS.has(operator)) return { value: left };
    this.at++;
    while (KEYWORDS.has(this.peek().text)) this.at++;
    const { value } = this.item();
    return {
      value: assignNode(
        left,
        /^[+.]/.test(operator) ? { type: 'operation', operator: '+', operands: [left, value], line } : value,
        true,
      ),
    };
  }

  private expression(): Node {
    let left = this.operand();
    for (;;) {
      const { text, line } = this.peek();
      const isAlternative = text === '||' || text === '??';
      if ((!isAlternative && text !== '+' && text !== '.' && text !== '&') || left === NOTHING_NODE) return left;
      while (['.', '\n'].includes(this.peek(1).text)) this.at++;
      this.at++;
      left = isAlternative ? eitherNode(left, this.operand()) : operationNode('+', left, this.operand(), line);
    }
  }

  private operand(): Node {
    while (['&', '*', '\\'].includes(this.peek().text)) this.at++;
    const token = this.peek();
    const { kind, text, line } = token;
    this.at++;
    if (kind === 'string') return this.trailers(this.string(token));
    if (kind === 'number') return { type: 'number', text };
    if (text === '(' || text === '[') {
      const parts = this.list().map(({ value }) => value);
      return this.trailers(text === '(' && parts.length === 1 ? (parts[0] as Node) : { type: 'list', parts });
    }
    if (kind !== 'name' || KEYWORDS.has(text)) return NOTHING_NODE;
    if (DEFINERS.has(text) && this.peek().kind === 'name') {
      this.at++;
      return NOTHING_NODE;
    }
    return this.trailers(nameNode(text, line));
  }

  private string({ text, line }: Token): Node {
    const quote = text.charAt(0);
    const body = text.slice(1, text.length > 1 && text.endsWith(quote) ? -1 : undefined);
    const pieces = quote === "'" ? [body] : body.split(INTERPOLATION);
    const parts = pieces.flatMap((piece: string | undefined, at) => {
      if (piece === undefined) return [];
      return at % 4 === 0
        ? textNode(piece.replace(/\\(["'\\@$])/g, '$1'))
        : new PatternParser(tokenise(piece, line), this.nesting + 1).all();
    });
    const value: Node = parts.length === 1 ? (parts[0] as Node) : { type: 'template', parts };
    return quote === '`' && /^[a-z]+(?: |$)/.test(body) ? callNode(nameNode('system', line), [value], line) : value;
  }

  /** Up to and past a closing bracket. A brace inside opens a list of its own. */
  private list(): Field[] {
    const fields: Field[] = [];
    let braces = 0;
    for (let { text } = this.peek(); text !== '' && (braces > 0 || !CLOSERS.has(text)); { text } = this.peek()) {
      if (text === '{' || text === '}') braces += text === '{' ? 1 : -1;
      const field = this.item();
      if (field.value !== NOTHING_NODE) fields.push(field);
    }
    this.at++;
    return fields;
  }

  /** The parameters of a Ruby block stand for what the call before it gives. Its body is read as the code after it. */
  private blockParameters(given: Node): Node {
    let bound = given;
    for (this.at += 2; this.peek().kind === 'name'; this.at += 2) {
      bound = assignNode(nameNode(this.peek().text, this.peek().line), bound, true);
      if (this.peek(1).text !== ',') break;
    }
    return bound;
  }

  private trailers(start: Node): Node {
    for (let node = start; ; ) {
      const { text, kind, line, isSpaced } = this.peek();
      const next = this.peek(1);
      if (text === '!' && !isSpaced) this.at++;
      else if (text === '\n' && next.text === '.') this.at++;
      else if (
        ['.', '::', '->'].includes(text) &&
        next.kind === 'name' &&
        !next.isSpaced &&
        !next.text.startsWith('$')
      ) {
        this.at += 2;
        node = memberNode(node, next.text, line);
        if (next.text === 'new' && [';', '\n', '->', '.'].includes(this.peek().text)) node = callNode(node, [], line);
      } else if ((text === '{' || text === 'do') && next.text === '|') {
        return this.blockParameters(node);
      } else if (text === '(' && lastName(node) !== '') {
        this.at++;
        const fields = this.list();
        node = callNode(
          node,
          fields.map(({ value }) => value),
          line,
          fields.filter(({ key }) => key),
        );
      } else if (!isSpaced && (text === '[' || (text === '{' && lastName(node).startsWith('$')))) {
        this.at++;
        const key = this.list()[0]?.value ?? NOTHING_NODE;
        // Ruby's `Dir[pattern]` is `Dir.glob(pattern)`.
        node =
          lastName(node) === 'Dir'
            ? callNode(memberNode(node, 'glob', line), [key], line)
            : {
                type: 'member',
                object: node,
                key: text === '{' && key.type === 'name' ? textNode(key.name) : key,
                line,
              };
      } else if (lastName(node) !== '' && (kind === 'string' || (kind === 'name' && BARE_CALLS.has(lastName(node))))) {
        const args = [this.item().value];
        while (this.peek().text === ',' && ++this.at) args.push(this.item().value);
        return callNode(node, args, line);
      } else return node;
    }
  }
}

/** AppleScript's phrases and Perl's file handles, in the punctuation of the others. */
function punctuated(source: string): string {
  return source
    .replace(/\bdo shell script\b/g, 'system')
    .replace(/\bquoted form of\b/g, '')
    .replace(/\bthe clipboard\b/g, 'clipboard()')
    .replace(/\bdo ?\{ ?local \$\/(?: ?= ?undef)?; ?(<\$?\w+>);? ?\}/g, '$1')
    .replace(/(?<=[=(,] ?)<(\$\w+|[A-Z]+)>/g, '$1.read()')
    .replace(/\b(?:print|say) \{?(\$\w+|(?!STD)[A-Z]+)\}? (?=["'$@\w])(?!(?:if|unless|for|foreach)\b)/g, '$1.write ')
    .replace(/^([ \t]{0,80})set (\w+) to /gm, '$1$2 = ');
}

export function parsePatterns(source: string): Program {
  return { body: new PatternParser(tokenise(punctuated(source), 0)).all(), called: new Set() };
}
