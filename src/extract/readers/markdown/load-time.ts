import { lineIndexAt, lineStarts } from '../../../skill/lines.ts';
import type { Reading, Site } from '../../facts.ts';
import { guessCommand } from '../shell/programs.ts';

const LOAD_TIME = /```![ \t]*\n?((?:[^`]|`(?!``)){1,65536})|!`([^`]+)`/g;

/**
 * Reads the commands that an agent runs as it loads a skill, and returns the lines on which they start. Agents look for
 * them in the raw text, so neither a fence nor a comment makes one harmless.
 */
export function readLoadTimeShell(text: string, site: Site, reading: Reading): Set<number> {
  const lines = new Set<number>();
  if (!text.includes('!`') && !text.includes('```!')) return lines;
  const starts = lineStarts(text);
  for (const { 0: whole, 1: block, 2: inline = '', index } of text.matchAll(LOAD_TIME)) {
    // Claude Code wants white space before the mark. OpenCode does not, but `println!` and its like are no commands.
    const spaced = index === 0 || /\s/.test(text[index - 1] ?? '');
    if (block === undefined && !(spaced && /^[^\s,.)|]|^\.[/ ]\S/.test(inline)) && guessCommand(inline) !== 'sure')
      continue;
    const line = site.line + lineIndexAt(starts, index + (block ? whole.length - block.length : 0));
    lines.add(line);
    reading.embed({ text: block ?? inline, site: { ...site, line, context: 'auto' }, documented: false });
  }
  return lines;
}
