import fc from 'fast-check';
import { expect } from 'vitest';
import { readFacts } from '../../src/extract/read-facts.ts';
import { skillFromFiles } from '../../src/skill/assemble.ts';
import { sourcesOf } from '../code/support.ts';

export const HEAD = '---\nname: demo\ndescription: Does a job.\n---\n\n';

export function skillOf(files, links = []) {
  const raw = Object.entries({ 'SKILL.md': HEAD, ...files }).map(([path, content]) => ({
    path,
    bytes: Buffer.from(content),
    executable: false,
  }));
  return skillFromFiles('/skills/demo', raw, links);
}

export function read(files, links) {
  return readFacts(skillOf(files, links));
}

/** A value's text, then `^` when it is the caller's, then the programs that it draws on. */
function shown({ text, caller, from }) {
  const sources = from.map((fact) => fact.program ?? fact.callee ?? fact.kind);
  return `${text}${caller ? '^' : ''}${sources.length > 0 ? `<${sources}>` : ''}`;
}

export function describeFact(fact) {
  if (fact.kind === 'command') {
    return [fact.program, ...fact.args.map(shown), ...(fact.stdin ? ['<', shown(fact.stdin)] : [])].join(' ');
  }
  if (fact.kind === 'redirect') return [fact.mode, ...[fact.path, fact.data].filter(Boolean).map(shown)].join(' ');
  if (fact.kind === 'env') return ['env', fact.mode, ...[fact.name, fact.value].filter(Boolean).map(shown)].join(' ');
  return fact.kind === 'declaration' ? `${fact.key}=${fact.value}` : (fact.callee ?? fact.kind);
}

/** The commands, redirects and variables of these files, described. */
export async function operations(files) {
  const { facts } = await read(files);
  return facts.filter(({ kind }) => ['command', 'redirect', 'env'].includes(kind)).map(describeFact);
}

/** The site of the first run or call of this name. */
export async function siteOf(name, files, links) {
  const { facts } = await read(files, links);
  return facts.find((fact) => fact.program === name || fact.callee === name)?.site;
}

/** `npm run bench:fuzz` sets these. */
export const FUZZ = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
export const FUZZ_TIMEOUT = 3000 * FUZZ.numRuns;

export function textOf(fragments: readonly string[], maxLength = 60) {
  const gap = fc.constantFrom(' ', ' ', '', '', '\n', '\n    ');
  return fc
    .array(fc.tuple(fc.constantFrom(...fragments), gap), { maxLength, size: 'max' })
    .map((pairs) => pairs.flat().join(''));
}

/** No reader fails, each line is in its file, and each fact comes after its sources. */
export async function expectSound(files) {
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
