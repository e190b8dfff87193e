import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AtomIndex } from '../../src/rules/atom-index.ts';
import { requiredAtoms } from '../../src/rules/atoms.ts';

it.each([
  ['\\bignore .* instructions?', [[' instruction'], ['ignore ']]],
  ['(send|upload) (\\S+ ){0,4}keys', [['keys'], ['send ', 'upload ']]],
  ['^\\$ rm [a-z(|]+', [['$ rm ']]],
  ['(?-i:Key)\\x1b', [['key\x1b']]],
  ['rm |delete', []],
  ['\\p{Han}\\d+|word', []],
])('finds the words that %s needs', (pattern, clauses) => {
  expect(requiredAtoms(pattern)).toEqual(clauses);
});

it('never screens out a text that the pattern matches', () => {
  const { pattern } = fc.letrec((tie) => ({
    piece: fc.oneof(
      { depthSize: 'small' },
      fc.constantFrom('aa', 'bb', 'aabb', 'ccaa', 'BB', '..', '[ab]', '\\w', '\\.'),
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
  const text = fc.string({ unit: fc.constantFrom('aa', 'bb', 'cc', '.'), maxLength: 6 });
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

it('finds exactly the items that have an atom of each clause in the text', () => {
  const unit = fc.constantFrom('ab', 'ba', 'é', '密');
  const atom = fc.string({ unit, minLength: 2, maxLength: 4 });
  const clauses = fc.array(fc.array(atom, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(clauses), fc.array(fc.string({ unit, size: 'medium' })), (items, texts) => {
      const index = new AtomIndex(items);
      for (const text of texts) {
        const expected = items.filter((item) => item.every((atoms) => atoms.some((each) => text.includes(each))));
        expect(index.find(text.toUpperCase()).map((at) => items[at])).toEqual(expected);
      }
    }),
    { seed: 1 },
  );
});
