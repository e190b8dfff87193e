import { HOLE, type Snippet } from '../../facts.ts';
import { HOLE_LETTER } from '../code/tree.ts';
import { type LogicalLine, logicalLines } from './lines.ts';
import type { Budget, Grammar, Syntax } from './syntax.ts';

/** The grammar looks ahead over every comment line that follows one, which is quadratic. So each joins the line before. */
const BREAK_BEFORE_COMMENT = /(?<![\s\\])[ \t]*\n\s*(?=#)/g;
const PROMPT = /^[ \t]*(?:>>>|\.\.\.)(?= )/gm;
/** What documentation writes where a value belongs. */
const PLACEHOLDER = /(?<=[(=,:[] ?)<[\w ./-]{1,40}>/g;
/** Lines that cannot stand alone, and what takes their keyword's place so that they can. */
const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/^(\s*)(else|except)(?=\s*:)/, 'if 0'],
  [/^(\s*)(elif\b|except\b\*?|case\b(?=.*:)(?!\s*[=.:]))/, 'if'],
  [/^(\s*)(finally)\b/, 'try'],
  [/^(\s*)(@)/, ''],
];
/** Several times what dense or broken code takes. */
const STEPS_PER_CHARACTER = 0.5;
const BASE_STEPS = 2000;

function spaces(text: string): string {
  return ' '.repeat(text.length);
}

function standingAlone({ shown }: LogicalLine): string {
  const [pattern, standIn] = STAND_INS.find(([keyword]) => keyword.test(shown)) ?? [];
  if (!pattern) return shown;
  return shown.replace(pattern, (_whole, indent: string, keyword: string) => indent + standIn?.padEnd(keyword.length));
}

/**
 * Parses each logical line on its own, so that an error costs no other line, and nests them by their indentation.
 * Valid code comes here too: the grammar fails on a line inside brackets that is indented less than its statement.
 */
function parseByLine(grammar: Grammar, lines: readonly LogicalLine[], budget: Budget): Syntax[] {
  const top = { indent: -1, statements: [] as Syntax[] };
  const blocks = [top];
  let decorated: Syntax | undefined;
  for (const line of lines) {
    while (line.indent <= (blocks.at(-1) ?? top).indent) blocks.pop();
    const { statements } = blocks.at(-1) ?? top;
    const isDecorator = line.shown.trimStart().startsWith('@');
    if (isDecorator && !decorated) {
      decorated = { type: 'decorated_definition', after: '', parts: [], text: '', line: line.line };
      statements.push(decorated);
    }
    const parsed = grammar.parseBroken({ ...line, shown: standingAlone(line) }, budget);
    for (const statement of parsed) (decorated?.parts ?? statements).push(statement);
    if (!isDecorator) decorated = undefined;
    const block = parsed.at(-1)?.parts.at(-1);
    if (block?.type === 'block' && block.parts.length === 0)
      blocks.push({ indent: line.indent, statements: block.parts });
  }
  return top.statements;
}

export function parsePython(grammar: Grammar, { text, documented }: Snippet): Syntax[] {
  const budget = { steps: BASE_STEPS + STEPS_PER_CHARACTER * text.length };
  const written = documented && text.includes('>>>') ? text.replace(PROMPT, spaces) : text;
  // Python ends a line, and so a comment, at a lone carriage return.
  const shown = written.replaceAll('\r', '\n').replaceAll('\xa0', ' ').replaceAll(HOLE, HOLE_LETTER);
  const whole = grammar.parseWhole({ written, shown: shown.replace(BREAK_BEFORE_COMMENT, spaces), line: 0 }, budget);
  if (whole) return whole;
  const filled = shown.replace(PLACEHOLDER, (placeholder) => HOLE_LETTER.repeat(placeholder.length));
  return parseByLine(grammar, logicalLines({ written, shown: filled, line: 0 }), budget);
}
