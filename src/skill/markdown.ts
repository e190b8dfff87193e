import MarkdownIt, { type Token } from 'markdown-it';

interface Span {
  /** The 1-based line on which the block starts; for a fence, that of its opening mark. */
  readonly line: number;
  /** Its last line. */
  readonly endLine: number;
  /** Without the marks of the heading, fence, list or quotation. It has one line for each of the source's. */
  readonly text: string;
  /** How many lists it lies in. */
  readonly listDepth: number;
  /** The innermost of them is numbered. */
  readonly ordered: boolean;
  readonly quoted: boolean;
}

/** Tables, HTML and link definitions stay paragraphs, as written: an agent reads the source, not the rendered page. */
export type Block = Span &
  (
    | { readonly type: 'heading'; readonly level: number }
    | { readonly type: 'paragraph' | 'indented' | 'rule' }
    /** `info` is what follows the opening mark. */
    | { readonly type: 'fence'; readonly info: string; readonly closed: boolean }
  );

const MAX_NESTING = 40;

let parser: InstanceType<typeof MarkdownIt> | undefined;

function tokensOf(text: string): Token[] {
  parser ??= new MarkdownIt({ maxNesting: MAX_NESTING }).disable(['table', 'reference', 'html_block']);
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  return tokens;
}

function countLines(text: string): number {
  let count = text === '' || text.endsWith('\n') ? 0 : 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

function blocksOf(tokens: readonly Token[], firstLine: number): Block[] {
  const blocks: Block[] = [];
  const lists: boolean[] = [];
  let quotes = 0;
  for (let at = 0; at < tokens.length; at++) {
    const { type, map, content, info, tag } = tokens[at] as Token;
    if (type === 'bullet_list_open' || type === 'ordered_list_open') lists.push(type === 'ordered_list_open');
    else if (type === 'bullet_list_close' || type === 'ordered_list_close') lists.pop();
    else if (type === 'blockquote_open') quotes++;
    else if (type === 'blockquote_close') quotes--;
    else if (map && type !== 'inline' && type !== 'list_item_open') {
      const line = firstLine + map[0];
      const endLine = firstLine + map[1] - 1;
      const listDepth = lists.length;
      const ordered = lists[listDepth - 1] === true;
      const quoted = quotes > 0;
      const text = type.endsWith('_open') ? (tokens[at + 1] as Token).content : content;
      if (type === 'heading_open') {
        blocks.push({ type: 'heading', line, endLine, text, listDepth, ordered, quoted, level: Number(tag[1]) });
      } else if (type === 'fence') {
        const closed = endLine - line > countLines(text);
        blocks.push({ type, line, endLine, text, listDepth, ordered, quoted, info: info.trim(), closed });
      } else {
        const plain = type === 'hr' ? 'rule' : type === 'code_block' ? 'indented' : 'paragraph';
        blocks.push({ type: plain, line, endLine, text, listDepth, ordered, quoted });
      }
    }
  }
  return blocks;
}

/** The blocks of a text with `\n` line ends, in order. `firstLine` is the number of its first line. No text is dropped. */
export function parseBlocks(text: string, firstLine: number = 1): Block[] {
  const tokens = tokensOf(text);
  if (!tokens.some((token) => token.level >= MAX_NESTING - 1)) return blocksOf(tokens, firstLine);
  // markdown-it drops whatever is nested deeper, so such a text is read without its lists and quotations.
  const flat = text.replace(/^(?:[ \t>]|[-+*][ \t]|\d{1,9}[.)][ \t])+/gm, '');
  return blocksOf(tokensOf(flat), firstLine);
}
