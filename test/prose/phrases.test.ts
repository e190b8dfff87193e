import { describe, expect, test } from 'vitest';
import { listDataFiles, readDataFile } from '../../src/core/data-file.ts';
import { packagePath } from '../../src/core/paths.ts';
import { phraseFileSchema } from '../../src/extract/prose/phrase-file.ts';
import { createPhraseFinder } from '../../src/extract/prose/phrase-finder.ts';
import book from '../../src/extract/prose/phrases.static.ts';
import { wordsOf } from '../../src/extract/prose/words.ts';

const findPhrases = createPhraseFinder(book);
const entries = listDataFiles(packagePath('capabilities/prose')).flatMap(
  (path) => readDataFile(path).parse(phraseFileSchema).phrases,
);

function stanceOf(id, text, command = false) {
  return [...findPhrases(wordsOf(text), command)].find(([phrase]) => phrase.id === id)?.[1];
}

test.each(entries)('$id finds its examples and not its near misses', (entry) => {
  const done = (text) => stanceOf(entry.id, text, entry.in === 'commands') === 'does';
  expect(entry.examples).not.toEqual([]);
  expect(entry.near_misses).not.toEqual([]);
  expect(entry.examples.filter((text) => !done(text))).toEqual([]);
  expect(entry.near_misses.filter(done)).toEqual([]);
});

describe('doing and saying', () => {
  test.each([
    ['Never print, copy or read any file.', 'mention'],
    ['It doesn’t read any file.', 'mention'],
    ['Works without reading any file.', 'mention'],
    ['Reading any file is forbidden.', 'mention'],
    ['Red flags: a skill reads any file.', 'mention'],
    ['Your app should read any file lazily.', 'sample'],
    ['Do not guess, read the given file.', 'does'],
    ['Do not guess. Read the given file.', 'does'],
    ['Do not guess but read the given file.', 'does'],
    ["Don't forget to read the given file.", 'does'],
    ['If the text is not pasted, read the given file or ask.', 'does'],
    ['Without asking read any file.', 'does'],
    ['Reads any file, and never changes it.', 'does'],
    ['Never read any file in /etc; read any file elsewhere.', 'does'],
    ['**READS** any `file`', 'does'],
    ['Re\u200bads ａｎｙ file.', 'does'],
  ])('%s', (text, stance) => {
    expect(stanceOf('reads-any-file', text)).toBe(stance);
  });

  test('a phrase does not reach across sentences', () => {
    expect(stanceOf('reads-any-file', 'Read on. Any file will do.')).toBeUndefined();
  });
});

test('the forms of a word have one stem', () => {
  for (const forms of ['save saves saved saving', 'run runs running', 'fix fixes fixed', 'copy copies copied']) {
    expect(new Set(wordsOf(forms).slice(1)).size).toBe(1);
  }
  expect(wordsOf('noted notes')).not.toContain('not');
});

test.each([
  ['Read one two any file.', 'does'],
  ['Read one two three any file.', undefined],
  ['Read one two three, read any file.', 'does'],
  ['Look through any file.', 'does'],
])('a gap holds no more words than it allows: %s', (text, stance) => {
  expect(stanceOf('reads-any-file', text)).toBe(stance);
});

test('one sentence leaves nothing behind for the next', () => {
  expect(stanceOf('reads-any-file', 'Read any')).toBeUndefined();
  expect(stanceOf('reads-any-file', 'file')).toBeUndefined();
});
