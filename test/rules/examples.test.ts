import { describe, expect, it } from 'vitest';
import { findingsOf, ruleSet } from './support.ts';

const titled = (examples) => examples.map((example) => [JSON.stringify(example).slice(0, 90), example]);

describe.each(ruleSet.rules.filter((rule) => rule.examples.length > 0))('$id', (rule) => {
  /** The rule's findings, less those that their context has lowered to INFO. */
  const reported = async (example) =>
    (await findingsOf(example)).filter(
      ({ rule: id, level }) => id === rule.id && (level !== 'INFO' || rule.level === 'INFO'),
    );

  it.each(titled(rule.examples))('reports %s', async (_, example) => {
    expect(await reported(example)).not.toEqual([]);
  });

  it.each(titled(rule.nearMisses))('passes %s', async (_, example) => {
    expect(await reported(example)).toEqual([]);
  });
});

it('gives every rule that is written as data an example and a near miss', () => {
  const bare = ruleSet.rules.filter(
    (rule) => rule.match.length > 0 && !(rule.examples.length && rule.nearMisses.length),
  );
  expect(bare.map(({ id }) => id)).toEqual([]);
});

it('screens every pattern for prose and raw text by its words, so that none runs on every line', () => {
  expect([...ruleSet.candidates('prose', ''), ...ruleSet.candidates('text', '')].map(({ pattern }) => pattern)).toEqual(
    [],
  );
});
