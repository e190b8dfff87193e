import fc from 'fast-check';
import { expect, test } from 'vitest';
import { smallestCut } from '../../src/compose/fix.ts';
import { unionOf } from '../../src/compose/masks.ts';
import { choices, groupByMasks, newlyHeld, routeCount, routeFamilies } from '../../src/compose/modes.ts';
import { PathTree } from '../../src/compose/path-tree.ts';
import { loadPatterns } from '../../src/compose/patterns.ts';

const patterns = await loadPatterns();
const byte = fc.integer({ min: 0, max: 255 });
const skill = fc.tuple(byte, byte, byte).map(([a, b, c]) => ({ structural: a & b, open: a & b & c }));
const subsets = (items) => items.reduce((all, item) => all.flatMap((subset) => [subset, [...subset, item]]), [[]]);
const completes = (skills, grade, mask) => (skills.reduce((union, one) => union | one[grade], 0) & mask) === mask;
const settings = { seed: 2, numRuns: 300 };

test('there are ten patterns', () => {
  expect(patterns.map(({ id, severity }) => `${id} ${severity}`)).toEqual([
    'lethal-trifecta critical',
    'credential-theft critical',
    'reverse-shell critical',
    'dropper high',
    'privilege-escalation high',
    'environment-leak high',
    'data-exfiltration medium',
    'persistent-backdoor medium',
    'remote-file-exposure medium',
    'reconnaissance medium',
  ]);
});

test('Mode 1 and Mode 2 agree with trying every subset', () => {
  fc.assert(
    fc.property(
      fc.array(skill, { maxLength: 6 }),
      fc.array(skill, { minLength: 1, maxLength: 2 }),
      (installed, candidates) => {
        const all = [...installed, ...candidates];
        const spell = (route) =>
          route
            .map((one) => all.indexOf(one))
            .sort()
            .join();
        const groups = (skills) => groupByMasks(skills, (one) => one);
        for (const grade of ['structural', 'open']) {
          expect(newlyHeld(patterns, unionOf(installed)[grade], unionOf(candidates)[grade])).toEqual(
            patterns.filter(({ mask }) => completes(all, grade, mask) && !completes(installed, grade, mask)),
          );
          for (const { mask } of patterns) {
            const expected = subsets(all).filter(
              (route) =>
                route.some((one) => candidates.includes(one)) &&
                completes(route, grade, mask) &&
                route.every(
                  (left) =>
                    !completes(
                      route.filter((one) => one !== left),
                      grade,
                      mask,
                    ),
                ),
            );
            const families = routeFamilies(mask, grade, groups(candidates), groups(installed));
            const found = families.flatMap((family) => [
              ...choices(family.map((slot) => slot.groups.flatMap(({ members }) => members))),
            ]);
            expect(found.map(spell).sort()).toEqual(expected.map(spell).sort());
            expect(families.reduce((count, family) => count + routeCount(family), 0)).toBe(expected.length);
          }
        }
      },
    ),
    settings,
  );
});

test('the smallest cut costs what the cheapest of all cuts does', () => {
  const parts = [0, 1, 2, 3, 4, 5, 6];
  const routes = fc.array(fc.subarray(parts, { minLength: 1, maxLength: 3 }), { maxLength: 10 });
  fc.assert(
    fc.property(routes, fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 7, maxLength: 7 }), (all, costs) => {
      const total = (cut) => cut.reduce((sum, part) => sum + costs[part], 0);
      const closes = (cut) => all.every((route) => route.some((part) => cut.includes(part)));
      const cut = smallestCut(all, (part) => costs[part]);
      expect(closes(cut)).toBe(true);
      expect(total(cut)).toBe(Math.min(...subsets(parts).filter(closes).map(total)));
    }),
    settings,
  );
});

test.each([
  ['~/a/b.txt', '~/a/b.txt', true],
  ['~/a/b.txt', '~/a', true],
  ['~/a', '~/a/deep/b.txt', true],
  ['~/a/b.md', '~/a/*.md', true],
  ['~/a/log-*.md', '~/a/*.md', true],
  ['~/a/log-*.txt', '~/a/log-1.txt', true],
  ['~/a/b.txt', '~/a/*.md', false],
  ['~/a/b.md', '~/a-print/*.md', false],
  ['~/a/ab', '~/a/ab*b', false],
  ['~/a/b.txt', '~/a/c.txt', false],
])('%s and %s overlap: %s', (left, taken, overlap) => {
  const tree = new PathTree();
  tree.add(taken.split('/'), 'taker');
  expect(tree.overlapping(left.split('/'))).toEqual(overlap ? ['taker'] : []);
});
