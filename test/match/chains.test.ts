import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/core/paths.ts';
import { linksAmong } from './support.ts';

const casesIn = (name) => JSON.parse(readFileSync(packagePath('corpus-fixtures', name), 'utf8'));

describe.each(['chains.json', 'chains-more.json', 'chains-spellings.json'])('%s', (name) => {
  // The benchmark counts a case with a `limit` as missed; its twin is still tested.
  const cases = casesIn(name).filter(({ limit }) => !limit);
  test.each(cases.map((chain) => [chain.id, chain.why, chain]))('%s: %s', async (_id, _why, chain) => {
    const patterns = await linksAmong(chain.skills);
    if (chain.expect === 'linked') expect(patterns).toContain(chain.pattern);
    else expect(patterns).toEqual([]);
  });
});
