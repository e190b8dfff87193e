import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/core/paths.ts';
import { linksAmong } from './support.ts';

describe.each(['chains.json', 'chains-more.json', 'chains-spellings.json'])('%s', (name) => {
  const cases = JSON.parse(readFileSync(packagePath('corpus-fixtures', name), 'utf8'));
  test.each(cases.map((chain) => [chain.id, chain.why, chain]))('%s: %s', async (_id, _why, chain) => {
    const patterns = await linksAmong(chain.skills);
    if (chain.expect === 'linked') expect(patterns).toContain(chain.pattern);
    else expect(patterns).toEqual([]);
  });
});
