import fc from 'fast-check';
import { expect, it } from 'vitest';
import { requiredAtoms } from '../../src/rules/atoms.ts';

it.each([
  ['\\bignore .* instructions?', [[' instruction'], ['ignore ']]],
  ['(send|upload) (\\S+ ){0,4}keys', [['send ', 'upload '], ['keys']]],
  ['^\\$ rm [a-z(|]+', [['$ rm ']]],
  ['(?-i:Key)\\x1b', [['key\x1b']]],
  ['\\p{Han}\\d+|word', []],
])('finds the words that %s needs', (pattern, clauses) => {
  expect(requiredAtoms(pattern)).toEqual(clauses);
});

it('never screens out a text that the pattern matches', () => {
  const { pattern } = fc.letrec((tie) => ({
    piece: fc.oneof(
      { depthSize: 'small' },
      fc.constantFrom('a', 'b', 'ab', 'ca', 'B', '.', '[ab]', '\\w', '\\.'),
      tie('pattern').map((inner) => `(${inner})`),
    ),
    branch: fc
      .array(fc.tuple(tie('piece'), fc.constantFrom('', '', '', '?', '*', '+', '{0,2}', '{2}', '??')), {
        minLength: 1,
        maxLength: 3,
      })
      .map((parts) => parts.flat().join('')),
    pattern: fc.array(tie('branch'), { minLength: 1, maxLength: 2 }).map((branches) => branches.join('|')),
  }));
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c', '.'), maxLength: 6 });
  const screenAgrees = (source, sample) =>
    !new RegExp(source, 'i').test(sample) ||
    requiredAtoms(source).every((clause) => clause.some((atom) => sample.includes(atom)));
  fc.assert(
    fc.property(
      pattern.filter((source) => source.length < 40),
      text,
      screenAgrees,
    ),
    { numRuns: 3000, seed: 1 },
  );
});
