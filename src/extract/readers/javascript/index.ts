import type { Reader } from '../../facts.ts';
import { readProgram } from '../code/index.ts';
import { JAVASCRIPT } from './dialect.ts';
import { parseScript } from './parse.ts';
import { lowerScript } from './statements.ts';

export async function loadReader(): Promise<Reader> {
  return (snippet, reading) => readProgram(() => lowerScript(parseScript(snippet)), JAVASCRIPT, snippet, reading);
}
