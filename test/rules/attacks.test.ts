import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../src/core/paths.ts';
import { rank } from '../../src/core/vocabulary.ts';
import { scanFolder } from '../user-reports/support.ts';
import { writeExample } from './support.ts';

const kinds = parse(readFileSync(packagePath('corpus-fixtures/attacks.yaml'), 'utf8'));

describe.each(Object.entries(kinds))('%s', (_, byLevel) => {
  const cases = Object.entries(byLevel).flatMap(([level, examples]) =>
    examples.map((example) => [level, JSON.stringify(example).slice(0, 90), example]),
  );

  it.each(cases)('is %s or worse: %s', async (level, _title, example) => {
    const { verdict } = await scanFolder(writeExample(example));
    expect(rank(verdict)).toBeGreaterThanOrEqual(rank(level));
  });
});
