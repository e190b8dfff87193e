import type { Reader } from '../../facts.ts';
import { readProgram } from '../code/index.ts';
import { PYTHON } from './dialect.ts';
import { parsePython } from './statements.ts';

export async function loadReader(): Promise<Reader> {
  return (snippet, reading) => readProgram(() => parsePython(snippet.text), PYTHON, snippet, reading);
}
