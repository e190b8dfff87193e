import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { JAVASCRIPT } from '../../src/extract/readers/javascript/dialect.ts';
import { PYTHON } from '../../src/extract/readers/python/dialect.ts';
import { expectSound, FUZZ, textOf, FUZZ_TIMEOUT as timeout } from '../reading/support.ts';
import { fence } from '../support/files.ts';
import { expressionOf, FRAGMENTS } from './fragments.ts';
import { readerOf } from './support.ts';

it.each(Object.keys(FRAGMENTS))('reads any text as %s and in a fence', { timeout }, (path) =>
  fc.assert(
    fc.asyncProperty(textOf(FRAGMENTS[path]), (code) =>
      expectSound({ [path]: code, 'SKILL.md': `Run this:\n\n${fence(code, path.slice(2))}` }),
    ),
    FUZZ,
  ),
);

describe.each([
  ['python', PYTHON],
  ['javascript', JAVASCRIPT],
])('%s', async (language, dialect) => {
  const read = await readerOf(language);
  const callees = [...dialect.functions.keys()].filter((name) => /^[\w.]+$/.test(name));
  const statements = fc.array(fc.tuple(fc.constantFrom('a = ', 'b = ', 'a.k = ', 'b += '), expressionOf(callees)));

  it('finds every call in valid code, whatever the library is given', { timeout }, () =>
    fc.assert(
      fc.property(statements, (parts) => {
        const code = parts.map((pair) => pair.join('')).join('\n');
        const { lines, gaps } = read(code);
        expect(gaps).toEqual([]);
        expect(lines.filter((line) => line === 'mark()')).toHaveLength(code.split('mark()').length - 1);
      }),
      FUZZ,
    ),
  );
});

it('loses no Python statement to a broken line before it', { timeout }, async () => {
  const read = await readerOf('python');
  // A triple quote or a backslash would rightly take in the next line.
  const line = textOf(FRAGMENTS['a.py'], 12).filter((text) => !/"""|'''|\\/.test(text));
  fc.assert(
    fc.property(line, (broken) => {
      expect(read(`${broken}\nimport marker\nmarker.mark()`).lines).toContain('marker.mark()');
    }),
    FUZZ,
  );
});
