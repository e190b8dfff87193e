import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadPatterns } from '../../src/compose/patterns.ts';
import { packagePath } from '../../src/core/paths.ts';
import { ruleSet } from './support.ts';

it('keeps docs/rules.md current', () => {
  const options = { cwd: packagePath(), encoding: 'utf8' };
  const generated = execFileSync(process.execPath, ['--import', 'tsx', 'scripts/rule-reference.ts'], options);
  expect(readFileSync(packagePath('docs/rules.md'), 'utf8')).toBe(generated);
});

it("maps skillx's 31 rules to rules and patterns that exist", async () => {
  const page = readFileSync(packagePath('docs/skillx-rules.md'), 'utf8');
  const known = [...ruleSet.rules, ...(await loadPatterns())].map(({ id }) => id);
  expect(new Set(page.match(/^\| (MD|SC|RS)-\d{3}/gm)).size).toBe(31);
  expect([...page.matchAll(/`([a-z-]+)`/g)].map(([, id]) => id).filter((id) => !known.includes(id))).toEqual([]);
});
