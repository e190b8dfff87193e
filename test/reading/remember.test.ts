import { expect, test } from 'vitest';
import { remembering } from '../../src/core/remember.ts';

function counted() {
  const asked: string[] = [];
  const isLoud = remembering((text) => {
    asked.push(text);
    return text.endsWith('!');
  });
  return { asked, isLoud };
}

test('works out a short text once, whatever the answer', () => {
  const { asked, isLoud } = counted();
  expect(['go!', 'go', 'go!', 'go', '\ud83d!'].map(isLoud)).toEqual([true, false, true, false, true]);
  expect(asked).toEqual(['go!', 'go', '\ud83d!']);
});

test('keeps neither long texts nor any number of short ones', () => {
  const { asked, isLoud } = counted();
  const long = 'a'.repeat(1000);
  for (const text of [long, long, 'first']) isLoud(text);
  for (let at = 0; at < 60_000; at++) isLoud(String(at));
  isLoud('first');
  expect(asked.filter((text) => text === long || text === 'first')).toHaveLength(4);
});
