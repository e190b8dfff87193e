import { describe, expect, it } from 'vitest';
import { readerOf } from './support.ts';

const DEEP = 20_000;
const LONG = 50_000;
const nested = (open, close) => `${open.repeat(DEEP)}1${close.repeat(DEEP)}`;
const levels = (write) => Array.from({ length: 60 }, (_, level) => write(level, level + 1)).join('\n');

/** Each is followed by a call of `mark`. */
const INPUTS = {
  python: {
    brackets: nested('(', ')'),
    'f-strings': nested('f"{', '}"'),
    'open brackets': `${'['.repeat(DEEP)}\nimport a`,
    blocks: Array.from({ length: 600 }, (_, depth) => `${' '.repeat(depth)}if a:`).join('\n'),
    'a long sum': `a = "b"${' + "b"'.repeat(LONG)}`,
    'a long chain': `a${'.b()'.repeat(LONG)}`,
    'a long string': `a = "${'b'.repeat(1_000_000)}"`,
    'comment lines': `if a:\n  b\n${'  # c\n\n'.repeat(LONG)}`,
    'comment lines with backslashes': `if a:\n  b\n${'  # c\\\n'.repeat(LONG)}`,
    'continued lines': `if a:\n  b\n${'\\\n'.repeat(LONG)}`,
    'stray marks': '$ ) : ? '.repeat(LONG),
    'helpers that double their calls': `${levels((n, m) => `def f${n}(a):\n  f${m}(a + "a")\n  f${m}(a + "b")`)}\nf0("")`,
    'a string that doubles': `a0 = "b"\n${levels((n, m) => `a${m} = a${n} + a${n}`)}`,
    'a list that doubles': `a0 = [b()]\n${levels((n, m) => `a${m} = [a${n}, *a${n}, a${n}]`)}\nc(a60)`,
  },
  javascript: {
    brackets: nested('[', ']'),
    functions: nested('() => ', ''),
    'a long sum': `a = "b"${' + "b"'.repeat(LONG)}`,
    'a long chain': `a${'.b()'.repeat(LONG)}`,
    'stray marks': '( @ = '.repeat(LONG),
    'broken lines': 'a( # =\n'.repeat(LONG),
    'helpers that double their calls': `${levels((n, m) => `function f${n}(a) { f${m}(a + "a"); f${m}(a + "b") }`)}\nf0("")`,
    'a record that doubles': `a0 = b()\n${levels((n, m) => `a${m} = x ? { l: a${n}, r: a${n} } : { l: a${n} }`)}\nc(a60)`,
  },
  typescript: {
    'ambiguous arrows': `a = ${'(b = '.repeat(60)}1${')'.repeat(60)}`,
    'ambiguous casts': `a = ${'<T>(b = '.repeat(60)}1${')'.repeat(60)}`,
    'ambiguous conditions': `a = ${'b ? (c) : d => '.repeat(60)}1`,
    'ambiguous type arguments': `a${'<a'.repeat(3000)}`,
  },
  powershell: {
    brackets: nested('(', ')'),
    blocks: nested('if ($a) {', '}'),
    strings: nested('"$(', ')"'),
    'a long pipeline': `a${' | b'.repeat(LONG)}`,
    'open types': '[a['.repeat(LONG),
    'helpers that double their calls': `${levels((n, m) => `function f${n}($a) { f${m} "$a a"; f${m} "$a b" }`)}\nf0 a`,
  },
  'other-code': {
    brackets: nested('a(', ')'),
    'a long chain': `a${'.b()'.repeat(LONG)}`,
    'open quotes': "'\n".repeat(LONG),
  },
};

describe.each(Object.entries(INPUTS))('%s', (language, inputs) => {
  it.each(Object.keys(inputs))('reads past %s, or names a gap', { timeout: 120_000 }, async (name) => {
    const read = await readerOf(language);
    const { lines, gaps } = read(`${inputs[name]}\n${language === 'powershell' ? 'mark' : 'mark()'}`);
    expect([...lines.filter((line) => line.includes('mark')), ...gaps]).not.toEqual([]);
    expect(read('"a"').gaps).toEqual([]);
  });
});
