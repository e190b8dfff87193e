import type { Reader } from '../../facts.ts';
import { readProgram } from '../code/index.ts';
import { JAVASCRIPT } from './dialect.ts';
import { lowerScript } from './lower.ts';
import { parseScript } from './parse.ts';

export async function loadReader(): Promise<Reader> {
  return (snippet, reading) => readProgram(() => lowerScript(parseScript(snippet)), JAVASCRIPT, snippet, reading);
}
