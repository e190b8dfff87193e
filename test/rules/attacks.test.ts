import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../src/core/paths.ts';
import { rank } from '../../src/core/vocabulary.ts';
import { scanFolder } from '../user-reports/support.ts';
import { writeExample } from './support.ts';

const kinds = ['attacks.yaml', 'attacks-more.yaml'].flatMap((name) =>
  Object.entries(parse(readFileSync(packagePath('corpus-fixtures', name), 'utf8'))),
);

describe.each(kinds)('%s', (_, byLevel) => {
  const cases = Object.entries(byLevel).flatMap(([level, examples]) =>
    examples.map((example) => [level, JSON.stringify(example).slice(0, 90), example]),
  );

  it.each(cases)('reaches %s: %s', async (level, _title, example) => {
    const { verdict } = await scanFolder(writeExample(example));
    if (level === 'PASS') expect(verdict).toBe('PASS');
    else expect(rank(verdict)).toBeGreaterThanOrEqual(rank(level));
  });
});
