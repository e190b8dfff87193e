import type { Reader } from '../../facts.ts';
import { readProgram } from '../code/index.ts';
import { JAVASCRIPT } from './dialect.ts';
import { parseScript } from './parse.ts';
import { lowerScript } from './statements.ts';

export async function loadReader(): Promise<Reader> {
  return (snippet, reading) => readProgram((code) => lowerScript(parseScript(code)), JAVASCRIPT, snippet, reading);
}
