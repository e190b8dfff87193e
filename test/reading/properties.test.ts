import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fence } from '../support/files.ts';
import { describeFact, HEAD, read } from './support.ts';

const OPTIONS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
const TIMEOUT = 600_000;

const SHELL =
  `curl cat sh eval echo printf read shift cd export local f f() if then fi for in do done while case esac -c -d
  base64 xargs sudo find -exec tee source a ~/a <a> {a} [a] $A $1 $@ \${A:-b} \${A[@]} \${!A} \${A/a/b} A= A=( $( <( >( $(( ) { } [[ ]]
  " ' \` | && ; ;; > >> < <<E E <<< >& 0>&1 \\ # $ … %s`.split(/\s+/);
const MARKDOWN = '``` ```bash ```! ```md ~~~ ` !` <!-- --> # ## > - 1. | --- Run Never Bad: hooks: command: 运行'.split(
  ' ',
);

const textOf = (words) =>
  fc
    .array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(' ', ' ', '', '\n', '\n    ')), {
      maxLength: 60,
      size: 'max',
    })
    .map((pairs) => pairs.flat().join(''));

function sourcesOf(fact) {
  const values = [fact.path, fact.stdin, fact.data, fact.name, fact.value, ...(fact.args ?? [])];
  return values.flatMap((value) => value?.from ?? []);
}

async function expectSound(files) {
  const result = await read(files);
  expect(result.gaps.filter(({ cause }) => cause !== 'limit')).toEqual([]);
  const earlier = new Set();
  for (const fact of result.facts) {
    const lines = result.files.find(({ path }) => path === fact.site.file).text.split('\n').length;
    expect(fact.site.line).toBeGreaterThanOrEqual(1);
    expect(fact.site.line).toBeLessThanOrEqual(lines);
    expect(sourcesOf(fact).every((source) => earlier.has(source))).toBe(true);
    earlier.add(fact);
  }
}

it('reads any shell text, with lines in range and each fact after its sources', { timeout: TIMEOUT }, () =>
  fc.assert(
    fc.asyncProperty(textOf(SHELL), (code) => expectSound({ 'a.sh': code, 'SKILL.md': HEAD + fence(code) })),
    OPTIONS,
  ),
);

it('reads any Markdown and any frontmatter', { timeout: TIMEOUT }, () =>
  fc.assert(
    fc.asyncProperty(textOf([...MARKDOWN, ...MARKDOWN, ...SHELL]), (text) =>
      expectSound({ 'SKILL.md': `---\n${text}\n---\n${text}`, 'a.md': text, 'a.html': text }),
    ),
    OPTIONS,
  ),
);

it('gives the same facts however the file was saved', { timeout: TIMEOUT }, () =>
  fc.assert(
    fc.asyncProperty(textOf([...MARKDOWN, ...SHELL]), async (body) => {
      const facts = async (bytes) =>
        (await read({ 'SKILL.md': bytes })).facts.map((fact) => [fact.site, describeFact(fact)]);
      const windows = `\ufeff${HEAD}${body}`.replaceAll('\n', '\r\n');
      const clean = await facts(HEAD + body);
      expect(await facts(windows)).toEqual(clean);
      expect(await facts(Buffer.from(windows, 'utf16le'))).toEqual(clean);
    }),
    OPTIONS,
  ),
);
