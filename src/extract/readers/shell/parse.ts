import { type ParsedScript, parse, type Statement } from 'unbash';
import { lineIndexAt, lineStarts } from '../../../skill/lines.ts';
import type { Site } from '../../facts.ts';
import type { Source } from './types.ts';

export interface Piece {
  readonly source: Source;
  readonly statements: readonly Statement[];
  /** Nested more deeply than the parser goes. */
  readonly cut: boolean;
}

export function isCut({ errors }: ParsedScript): boolean {
  return errors?.some(({ message }) => message.startsWith('maximum')) ?? false;
}

function* lineByLine(text: string, site: Site): Generator<Piece> {
  const lines = text.split('\n');
  for (let first = 0, last = 0; first < lines.length; first = ++last) {
    while (/(?:\\|\|\s?|&&\s?)$/.test(lines[last]?.slice(-3) ?? '')) last++;
    const line = lines.slice(first, last + 1).join('\n');
    if (line.trim() === '') continue;
    const script = parse(line);
    const source = { site: { ...site, line: site.line + first }, lineStarts: lineStarts(line) };
    yield { source, statements: script.commands, cut: isCut(script) };
  }
}

/** The parser recovers from most errors, but an unclosed quote swallows all that follows: that is read line by line. */
export function* parseShell(text: string, site: Site, documented: boolean): Generator<Piece> {
  const script = parse(text);
  const source = { site, lineStarts: lineStarts(text) };
  const fault = script.errors?.find(({ message }) => message.startsWith('unterminated'));
  if (!fault || isCut(script)) {
    yield { source, statements: script.commands, cut: isCut(script) };
    return;
  }
  // A shell runs a script up to its fault, but an agent takes a document's lines one at a time.
  const sound = documented ? [] : script.commands.filter(({ end }) => end <= fault.pos);
  yield { source, statements: sound, cut: false };
  const from = sound.at(-1)?.end ?? 0;
  yield* lineByLine(text.slice(from), { ...site, line: site.line + lineIndexAt(source.lineStarts, from) });
}
