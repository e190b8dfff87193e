import { describe, expect, test } from 'vitest';
import { entryOf } from '../../src/catalog/entry.ts';
import { infer } from '../../src/catalog/infer.ts';
import { overlapsIn } from '../../src/catalog/overlaps.ts';
import vocabulary from '../../src/catalog/vocabulary.static.ts';
import { keyOf } from '../../src/catalog/words.ts';
import { namesOf } from './skills.ts';

const examplesOf = (entries) => entries.flatMap((entry) => entry.examples.map((example) => [...example, entry]));

describe("the vocabulary's examples", () => {
  test.each(examplesOf(vocabulary.actions))('action of %s: %s', (name, description, { id }) => {
    expect(infer(name, description).action).toBe(id);
  });
  test.each(examplesOf(vocabulary.jobs))('job of %s: %s', (name, description, { action, target }) => {
    expect(infer(name, description)).toMatchObject({ action, target });
  });
  test.each(examplesOf(vocabulary.services))('service of %s: %s', (name, description, { id }) => {
    expect(infer(name, description).target).toBe(id);
  });
  test.each(examplesOf(vocabulary.types))('type of %s: %s', (name, description, { id }) => {
    expect(infer(name, description).mentions).toContain(id);
  });
});

test('every action that the vocabulary refers to exists, and no word belongs to two', () => {
  const ids = vocabulary.actions.map(({ id }) => id);
  const used = [
    ...vocabulary.jobs.map(({ action }) => action),
    ...vocabulary.actions.flatMap(({ like }) => like ?? []),
  ];
  expect(ids).toEqual(expect.arrayContaining(used));
  const words = vocabulary.actions.flatMap(({ id, words, hints }) => [...new Set([keyOf(id), ...words, ...hints])]);
  expect(words.filter((word, at) => words.indexOf(word) < at)).toEqual([]);
});

test.each([
  ['create', 'Creating'],
  ['query', 'queries'],
  ['make', 'making'],
  ['fix', 'fixes'],
  ['scan', 'scanning'],
  ['video', 'videos'],
  ['search', 'searches'],
  ['pull-request', 'Pull Requests'],
])('%s and %s are one term', (first, second) => {
  expect(keyOf(first)).toBe(keyOf(second));
});

function overlapsOf(skills) {
  const label = { complete: true, capabilities: {}, traits: {}, declarations: [] };
  const entries = skills.map(([name, description = '']) =>
    entryOf({ name, path: name, label: { ...label, description } }),
  );
  return overlapsIn(entries).map((overlap) => namesOf(overlap.skills));
}

describe('inferred overlaps', () => {
  test.each([
    [
      ['sky', 'Get the weather for a city.'],
      ['tianqi', '查询天气'],
    ],
    [
      ['acme-cli', 'Query Acme boards.'],
      ['acme-mcp', 'Manage Acme boards.'],
    ],
    [
      ['flame', 'Profile native apps with Instruments traces.'],
      ['hotspot', 'Profile native apps with Instruments traces, quickly.'],
    ],
    [['acme'], ['acmecli']],
    [
      ['tide-one', 'Harbour tides with moon phases.'],
      ['tide-two', 'Harbour tides with moon phases.'],
    ],
    [['regex-gen'], ['regex-writer']],
    [['search-patents'], ['patent-finder-2']],
  ])('%j and %j overlap', (first, second) => {
    expect(overlapsOf([first, second])).toHaveLength(1);
  });

  test.each([
    [
      ['acme-queues', 'Manage Acme cloud resources by region and account.'],
      ['acme-tables', 'Manage Acme cloud resources by account and region.'],
    ],
    [
      ['bird', 'Read and post on Twitter.'],
      ['chirp', 'Twitter for AI agents.'],
    ],
    [
      ['pilot', 'Browser automation.'],
      ['blog-publisher', 'Posts articles by browser automation.'],
    ],
    [['cors-gen'], ['core-gen']],
    [
      ['focus-tracker', 'Keep focus across restarts.'],
      ['focus-api', 'Query a camera lens.'],
    ],
    [
      ['pilot', 'Browser automation.'],
      ['grocer', 'Shop via browser automation.'],
    ],
    [
      ['grid-append', 'Acme Grid: append values in a hosted spreadsheet.'],
      ['grid-read', 'Acme Grid: read values in a hosted spreadsheet.'],
    ],
    [['csv-to-json'], ['json-to-csv']],
    [['invoice-gen'], ['invoice-parser']],
    [['k8s-backup'], ['k8s-certs']],
    [
      ['say', 'Text-to-speech.'],
      ['hear', 'Speech-to-text.'],
    ],
    [
      ['sky', 'Get the weather.'],
      ['bets', 'Trade on weather markets.'],
    ],
    [['skill'], ['tool']],
  ])('%j and %j do not', (first, second) => {
    expect(overlapsOf([first, second])).toEqual([]);
  });

  test('thousands of alike skills are one group, and not their pairs', () => {
    const groups = overlapsOf(Array.from({ length: 5000 }, (_, at) => [`weather-${at}`]));
    expect(groups.map((group) => group.length)).toEqual([5000]);
  });
});
