import type { Reader } from '../../facts.ts';
import { readProgram } from '../code/index.ts';
import { PYTHON } from './dialect.ts';
import { parsePython } from './parse.ts';
import { lowerPython } from './statements.ts';
import { loadGrammar } from './syntax.ts';

/** Python decodes a file by the codec that its first lines name. These ones can spell code inside a comment. */
const DISGUISING_CODEC =
  /^(?:.*\n)?[ \t]*#.*coding[:=][ \t]*(?:u(?:tf)?[-_]?7|[\w-]*escape|unicode[-_]1|punycode|cp(?:037|500))/i;

export async function loadReader(): Promise<Reader> {
  const grammar = await loadGrammar();
  return (snippet, reading) => {
    if (DISGUISING_CODEC.test(snippet.text.slice(0, 1000))) {
      reading.giveUp(snippet.site, 'parser', 'it names a source encoding that changes what its text means');
    }
    return readProgram((code) => lowerPython(parsePython(grammar, code)), PYTHON, snippet, reading);
  };
}
