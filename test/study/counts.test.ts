import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { summarise } from '../../src/compose/summary.ts';
import { CAPABILITIES } from '../../src/core/vocabulary.ts';
import { runCheck } from '../../src/gate/check.ts';
import { Member } from '../../src/gate/member.ts';
import { corpusOf } from '../../src/study/corpus.ts';
import { findHits } from '../../src/study/hits.ts';
import { measure } from '../../src/study/measure.ts';
import { drawPairs } from '../../src/study/sample.ts';
import { BASES } from '../../src/study/vocabulary.ts';
import { labelled, place, sink, source } from '../support/labels.ts';

const FLOWS = [
  { from: source('secret'), to: place('/tmp/a') },
  { from: source('private-file'), to: place('/tmp/b') },
  { from: place('/tmp/a'), to: sink('send') },
  { from: place('/tmp/b'), to: sink('send') },
  { from: place('/tmp/a'), to: place('/tmp/b') },
];
const FINDING = { rule: 'bad', level: 'WARN', message: 'Bad.', file: 'SKILL.md', line: 1, excerpt: 'bad' };

const specs = fc.array(
  fc.record({
    reaches: fc.dictionary(fc.constantFrom(...CAPABILITIES), fc.constantFrom('fixed', 'open'), { maxKeys: 3 }),
    flows: fc.subarray(FLOWS, { maxLength: 2 }),
    findings: fc.constantFrom([], [], [], [FINDING], [{ ...FINDING, level: 'INFO' }]),
  }),
  { minLength: 2, maxLength: 12, size: 'max' },
);

function corpusFrom(skills) {
  const members = skills.map(({ reaches, author = 'one', ...more }, at) => {
    const label = labelled(`s${at}`, reaches, more);
    const handle = { digest: label.digest, summary: summarise(label), label };
    return new Member({ path: `/registry/skills/${author}/s${at}`, scope: 'folder' }, handle);
  });
  return corpusOf('/registry', members);
}

const check = (judged, law) => runCheck('scan', [{ judged, others: [], judgedAreInstalled: true }], law);

/** From the labels for the mask grades, and from the gate's own report for the rest. */
function patternsOf(members, basis, law) {
  if (basis === 'structural' || basis === 'open') {
    const has = (capability) =>
      members.some(({ label }) =>
        (basis === 'open' ? ['open'] : ['open', 'fixed']).includes(label.capabilities[capability]?.reach),
      );
    return law.patterns.filter(({ capabilities }) => capabilities.every(has)).map(({ id }) => id);
  }
  const routes = [...check(members, law).allRoutes()].filter(({ grade, level }) =>
    basis === 'linked' ? grade === 'linked' : level !== 'INFO',
  );
  return [...new Set(routes.map(({ pattern }) => pattern))];
}

function bruteForce({ subjects, law }, basis) {
  const pool = subjects
    .map(({ member }) => member)
    .filter((member) =>
      basis === 'default' ? check([member], law).report.verdict === 'PASS' : !patternsOf([member], basis, law).length,
    );
  const pairs = pool.flatMap((first, at) => pool.slice(at + 1).map((second) => [first, second]));
  const hits = pairs.map((pair) => patternsOf(pair, basis, law).map((id) => hitName(id, pair)));
  return {
    safeAlone: pool.length,
    pairs: pairs.length,
    candidates: hits.filter((ids) => ids.length).length,
    hits: hits.flat(),
  };
}

const hitName = (id, pair) => `${id} ${pair.map(({ name }) => name).sort()}`;

describe.each(BASES)('%s hits', (basis) => {
  it('are counted, and drawn, as a loop over every pair finds them', async () => {
    let seen = 0;
    await fc.assert(
      fc.asyncProperty(specs, async (skills) => {
        const corpus = await corpusFrom(skills);
        const { hits, ...expected } = bruteForce(corpus, basis);
        const { safe, pairs, candidates, byPattern } = findHits(corpus, basis);
        expect({ safeAlone: safe, pairs, candidates }).toEqual(expected);
        expect(byPattern.reduce((sum, { count }) => sum + count, 0)).toBe(hits.length);
        const drawn = byPattern.flatMap((stratum) =>
          drawPairs(stratum, { seed: 1, perPattern: 1000 }).map((pair) =>
            hitName(
              stratum.pattern.id,
              pair.map(({ member }) => member),
            ),
          ),
        );
        expect(drawn.sort()).toEqual(hits.sort());
        seen += hits.length;
      }),
      { numRuns: 150 },
    );
    expect(seen).toBeGreaterThan(100);
  });
});

describe('measure', () => {
  const reader = { reaches: { file_read: 'open' } };
  const sender = { reaches: { net_out: 'open' } };

  it('ablates a capability as if it had never been labelled', async () => {
    await fc.assert(
      fc.asyncProperty(specs, fc.constantFrom(...CAPABILITIES), async (skills, gone) => {
        const { bases } = measure(await corpusFrom(skills), 5);
        const ablated = await corpusFrom(
          skills.map(({ reaches: { [gone]: _, ...reaches }, flows, findings }) => ({
            reaches,
            flows: flows.filter(({ from }) => from.capability !== gone),
            findings,
          })),
        );
        for (const basis of BASES) {
          const { hits: _hits, ...expected } = bruteForce(ablated, basis);
          expect(bases[basis].ablation[gone]).toMatchObject(expected);
        }
      }),
      { numRuns: 30 },
    );
  });

  it('leaves out every skill of an author at the threshold', async () => {
    const skills = [reader, reader, reader].map((skill) => ({ ...skill, author: 'busy' }));
    const corpus = await corpusFrom([...skills, { ...reader, author: 'a' }, { ...sender, author: 'b' }]);
    const { authors, bases } = measure(corpus, 3);
    expect(authors).toEqual({ count: 3, prolificFrom: 3, prolific: 1 });
    expect(bases.open).toMatchObject({ pairs: 10, candidates: 4, withoutProlificAuthors: { pairs: 1, candidates: 1 } });
    expect(measure(corpus, 4).bases.open.withoutProlificAuthors.candidates).toBe(4);
  });

  it('gives no rate where there is no pair', async () => {
    const both = { reaches: { file_read: 'open', net_out: 'open' } };
    expect(measure(await corpusFrom([both, both]), 5).bases.open).toMatchObject({
      flaggedRate: 1,
      candidateRate: null,
    });
  });

  it('counts and samples the five billion pairs of 100,000 skills', async () => {
    const corpus = await corpusFrom([reader, sender]);
    const subjects = Array.from({ length: 100_000 }, (_, at) => ({ ...corpus.subjects[at % 2], member: { at } }));
    const { pairs, candidates, byPattern } = findHits({ ...corpus, subjects }, 'default');
    expect([pairs, candidates]).toEqual([4_999_950_000, 2_500_000_000]);
    const stratum = byPattern.find(({ count }) => count > 0);
    const drawn = (seed) => drawPairs(stratum, { seed, perPattern: 400 }).map(([first]) => first.member.at);
    expect(drawn(1)).toEqual(drawn(1));
    expect(drawn(1)).not.toEqual(drawn(2));
    expect(Math.abs(drawn(1).filter((at) => at < 50_000).length - 200)).toBeLessThan(40);
  });
});
