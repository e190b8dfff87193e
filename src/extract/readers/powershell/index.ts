import type { Reader } from '../../facts.ts';
import { readProgram } from '../code/index.ts';
import { POWERSHELL } from './dialect.ts';
import { parsePowerShell } from './statements.ts';

export async function loadReader(): Promise<Reader> {
  return (snippet, reading) => readProgram(({ text }) => parsePowerShell(text), POWERSHELL, snippet, reading);
}
