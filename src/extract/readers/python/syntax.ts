import { setFlagsFromString } from 'node:v8';
import { Language, Parser, type ParseState, type Tree, type TreeCursor } from 'web-tree-sitter';
import { words } from '../code/machine.ts';
import { LimitReached } from '../code/tree.ts';
import python from './grammar.static.ts';
import runtime from './tree-sitter.static.ts';

/** A named node of tree-sitter's Python grammar, copied out of WebAssembly. */
export interface Syntax {
  readonly type: string;
  /** The keywords and punctuation between it and the part before it, run together. */
  readonly after: string;
  parts: Syntax[];
  /** As it was written, for a name, a number or a string without fields. */
  text: string;
  /** Of the last such text up to its end, from 0. */
  line: number;
}

/** A stretch of a snippet. */
export interface Source {
  readonly written: string;
  /** What the grammar is given: the same text, character for character, in spellings that it knows. */
  readonly shown: string;
  readonly line: number;
}

/** How much more work the parser may do on one snippet. A step is a piece of text, or one of its progress reports. */
export interface Budget {
  steps: number;
}

const TEXTS = words('identifier integer float string string_start string_content import_prefix');
const IGNORED = words('comment line_continuation string_end type_conversion');
const PIECE = 512;
const FORMATTED = /^r?[ft]/i;

export class Grammar {
  private readonly parser = new Parser();
  private readonly kinds: readonly { type: string; role: 'token' | 'ignored' | 'text' | 'parent' }[];

  constructor(language: Language) {
    this.parser.setLanguage(language);
    this.kinds = Array.from(language.types, (type = '', id) => {
      if (!language.nodeTypeIsNamed(id)) return { type, role: 'token' };
      return { type, role: IGNORED.has(type) ? 'ignored' : TEXTS.has(type) ? 'text' : 'parent' };
    });
  }

  /** The statements of the source, or nothing when it has an error. */
  parseWhole(source: Source, budget: Budget): Syntax[] | undefined {
    const tree = this.run(source, budget, true);
    if (tree && !tree.rootNode.hasError) return this.statementsOf(tree, source);
    tree?.delete();
    return undefined;
  }

  /** What the grammar makes of the source, with `ERROR` nodes around what is out of place. */
  parseBroken(source: Source, budget: Budget): Syntax[] {
    return this.statementsOf(this.run(source, budget, false) as Tree, source);
  }

  private run({ shown }: Source, budget: Budget, stopsAtError: boolean): Tree | null {
    const text = `${shown}\n`;
    // The text is handed over in pieces, so that looking ahead again and again is charged for too.
    const pieceAt = (at: number): string => (--budget.steps < 0 ? '' : text.slice(at, at + PIECE));
    const progressCallback = ({ hasError }: ParseState): boolean => --budget.steps < 0 || (stopsAtError && hasError);
    this.parser.reset();
    const tree = this.parser.parse(pieceAt, null, { progressCallback });
    if (budget.steps >= 0) return tree;
    tree?.delete();
    throw new LimitReached('code takes too many steps to parse');
  }

  private statementsOf(tree: Tree, source: Source): Syntax[] {
    const cursor = tree.walk();
    try {
      return this.copy(cursor, source).parts[0]?.parts ?? [];
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  /** Each question to the cursor is a call into WebAssembly, so only texts are asked where they are. */
  private copy(cursor: TreeCursor, { written, line: firstLine }: Source): Syntax {
    const top: Syntax = { type: 'top', after: '', parts: [], text: '', line: firstLine };
    const ancestors: Syntax[] = [];
    let parent = top;
    let after = '';
    let line = firstLine;
    let lineEnd = written.indexOf('\n');
    for (;;) {
      const { type, role } = this.kinds[cursor.nodeTypeId] ?? { type: 'ERROR', role: 'parent' };
      if (role === 'token') after += type;
      else if (role !== 'ignored') {
        const node: Syntax = { type, after, parts: [], text: '', line };
        parent.parts.push(node);
        after = '';
        if (role === 'text') {
          const start = cursor.startIndex;
          for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = written.indexOf('\n', lineEnd + 1);
          node.text = written.slice(start, cursor.endIndex);
          node.line = line;
        }
        if ((role === 'parent' || (type === 'string' && FORMATTED.test(node.text))) && cursor.gotoFirstChild()) {
          ancestors.push(parent);
          parent = node;
          continue;
        }
      }
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return top;
        parent.line = line;
        // A list that has grown holds room for many more, which in a large file is most of the tree's memory.
        parent.parts = parent.parts.slice();
        parent = ancestors.pop() as Syntax;
        after = '';
      }
    }
  }
}

export async function loadGrammar(): Promise<Grammar> {
  // A process waits for the optimiser before it exits, so that starts only once there is much Python to repay it.
  setFlagsFromString('--wasm-tiering-budget=100000000');
  // Most of the runtime is never called. Node 22 and later do this unasked.
  setFlagsFromString('--wasm-lazy-compilation');
  await Parser.init({ wasmBinary: runtime });
  return new Grammar(await Language.load(python));
}
