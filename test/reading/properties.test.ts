import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fence } from '../support/files.ts';
import { describeFact, expectSound, FUZZ, HEAD, read, textOf, FUZZ_TIMEOUT as timeout } from './support.ts';

const SHELL =
  `curl cat sh eval echo printf read shift cd export local f f() if then fi for in do done while case esac -c -d
  base64 xargs sudo find -exec tee source a ~/a <a> {a} [a] $A $1 $@ \${A:-b} \${A[@]} \${!A} \${A/a/b} A= A=( $( <( >( $(( ) { } [[ ]]
  " ' \` | && ; ;; > >> < <<E E <<< >& 0>&1 \\ # $ … %s`.split(/\s+/);
const MARKDOWN = '``` ```bash ```! ```md ~~~ ` !` <!-- --> # ## > - 1. | --- Run Never Bad: hooks: command: 运行'.split(
  ' ',
);

it('reads any shell text, with lines in range and each fact after its sources', { timeout }, () =>
  fc.assert(
    fc.asyncProperty(textOf(SHELL), (code) => expectSound({ 'a.sh': code, 'SKILL.md': HEAD + fence(code) })),
    FUZZ,
  ),
);

it('reads any Markdown and any frontmatter', { timeout }, () =>
  fc.assert(
    fc.asyncProperty(textOf([...MARKDOWN, ...MARKDOWN, ...SHELL]), (text) =>
      expectSound({ 'SKILL.md': `---\n${text}\n---\n${text}`, 'a.md': text, 'a.html': text }),
    ),
    FUZZ,
  ),
);

it('gives the same facts however the file was saved', { timeout }, () =>
  fc.assert(
    fc.asyncProperty(textOf([...MARKDOWN, ...SHELL]), async (body) => {
      const facts = async (bytes) =>
        (await read({ 'SKILL.md': bytes })).facts.map((fact) => [fact.site, describeFact(fact)]);
      const windows = `\ufeff${HEAD}${body}`.replaceAll('\n', '\r\n');
      const clean = await facts(HEAD + body);
      expect(await facts(windows)).toEqual(clean);
      expect(await facts(Buffer.from(windows, 'utf16le'))).toEqual(clean);
    }),
    FUZZ,
  ),
);
