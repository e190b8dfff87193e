import type { Reader } from '../../facts.ts';
import { readProgram } from '../code/index.ts';
import { batchAsShell, isBatch } from './batch.ts';
import { GENERIC } from './dialect.ts';
import { parsePatterns } from './parse.ts';

export async function loadReader(): Promise<Reader> {
  return (snippet, reading) =>
    isBatch(snippet)
      ? reading.embed({ ...snippet, text: batchAsShell(snippet.text), site: { ...snippet.site, language: 'shell' } })
      : readProgram(() => parsePatterns(snippet.text), GENERIC, snippet, reading);
}
