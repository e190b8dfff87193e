import { expect, it } from 'vitest';
import { derived, type Fact, HOLE, type Reader, type Reading, resultOf, type Value } from '../../src/extract/facts.ts';

/** Reads code on its own. What it hands to other readers is recorded as a command named `run` or after the language. */
function readWith(reader: Reader, language, text: string, documented = false) {
  const facts: Fact[] = [];
  const gaps: string[] = [];
  const record = (program, args, site, stdin?) => {
    const fact: Fact = { kind: 'command', site, program, path: args[0], args, stdin, wrappers: [], captured: true };
    facts.push(fact);
    return resultOf(fact);
  };
  const reading: Reading = {
    emit: (fact) => void facts.push(fact),
    embed: (snippet) =>
      snippet.site.language === language
        ? reader(snippet, reading)
        : record(snippet.site.language, [derived(snippet.text, snippet.input ? [snippet.input] : [])], snippet.site),
    run: (argv, site, stdin) => record('run', argv, site, stdin),
    giveUp: (_site, _cause, detail) => void gaps.push(detail),
  };
  const output = reader(
    { text, documented, site: { file: 'scripts/main', line: 1, language, context: 'script' } },
    reading,
  );
  return { facts, gaps, output, lines: facts.map(show) };
}

/** The caller's values end in `!`. */
function showText({ text, caller }: Value): string {
  return text + (caller ? '!' : '');
}

function showValue(value: Value): string {
  return value.items ? `[${value.items.map(showText).join(', ')}]` : showText(value);
}

function show(fact: Fact): string {
  switch (fact.kind) {
    case 'call':
      return `${fact.receiver && fact.receiver.text !== HOLE ? `<${showValue(fact.receiver)}> ` : ''}${fact.callee}(${fact.args.map(showValue).join(', ')})`;
    case 'command':
      return [fact.program, ...fact.args.map(showValue)].join(' ');
    case 'env':
      return `env ${fact.mode} ${showValue(fact.name)}`;
    case 'member':
      return fact.name;
    case 'import':
      return `import ${showValue(fact.module)}`;
    case 'redirect':
      return `${fact.mode} ${showValue(fact.path)}`;
    default:
      return fact.kind;
  }
}

export function sourcesOf(fact: Fact): Fact[] {
  const {
    args = [],
    named = new Map(),
    receiver,
    stdin,
    data,
    value,
    path,
    name,
  } = fact as never as Record<string, never>;
  return [...args, ...named.values(), receiver, stdin, data, value, path, name].flatMap((input) => input?.from ?? []);
}

/** Whether a fact whose line starts with `source` flows into one whose line holds `sink`. */
export function flows(facts: readonly Fact[], source: string, sink: string): boolean {
  const reached = new Set(facts.filter((fact) => show(fact).includes(sink)).flatMap(sourcesOf));
  for (const fact of reached) for (const earlier of sourcesOf(fact)) reached.add(earlier);
  return [...reached].some((fact) => show(fact).includes(source));
}

export async function readerOf(language) {
  const folder = { typescript: 'javascript', 'other-code': 'generic' }[language] ?? language;
  const reader = await (await import(`../../src/extract/readers/${folder}/index.ts`)).loadReader();
  return (text: string, documented = false) => readWith(reader, language, text, documented);
}

/** Each case is a name, code, and the facts that it must give, with no gap. */
export function gives(read, cases: readonly string[][], documented = false) {
  it.each(cases)('%s', (_name, code, ...expected) => {
    const { lines, gaps } = read(code, documented);
    expect(gaps).toEqual([]);
    for (const line of expected) expect(lines).toContain(line);
  });
}

/** Each case is a name, code, a source and the sink that it must reach. */
export function traces(read, cases: readonly string[][]) {
  it.each(cases)('%s', (_name, code, source, sink) => {
    const { facts, lines } = read(code);
    expect(flows(facts, source, sink), lines.join('\n')).toBe(true);
  });
}
