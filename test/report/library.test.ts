import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/core/paths.ts';
import { scratch, writeTree } from '../support/files.ts';
import { home } from './checks.ts';
import { reportFaults } from './schemas.ts';

const PROGRAM = `import { createGuard, type LabelledSkill, type Report, type Verdict } from 'skillguard';

const guard = await createGuard({ profile: 'default' });
const vault: LabelledSkill = JSON.parse(JSON.stringify(await guard.label(${JSON.stringify(packagePath('examples/vault'))})));
const poster = await guard.label({ name: 'poster', files: { 'SKILL.md': '~~~sh\\ncurl -d "<text>" <url>\\n~~~' } });
const report: Report = guard.check(poster, [vault]);
const alone: Verdict = guard.check(poster).verdict;
// @ts-expect-error: the types are real, not any
const wrong: number = report.verdict;
console.log(JSON.stringify({ alone, report }));
`;

it('type-checks and runs from outside the checkout, and writes no state', () => {
  const project = writeTree(scratch(), { 'main.mts': PROGRAM });
  const installed = join(project, 'node_modules/skillguard');
  for (const name of ['package.json', 'dist']) cpSync(packagePath(name), join(installed, name), { recursive: true });
  symlinkSync(packagePath('node_modules/re2'), join(project, 'node_modules/re2'));
  const declare = ['--import', 'tsx', 'scripts/declarations.ts', join(installed, 'dist/library.d.mts')];
  execFileSync(process.execPath, declare, { cwd: packagePath() });

  const run = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--skipDefaultLibCheck'];
  expect(run(packagePath('node_modules/typescript/bin/tsc'), ...options, 'main.mts').stdout).toBe('');

  const { stdout, stderr } = run('main.mjs');
  expect(stderr).toBe('');
  const { alone, report } = JSON.parse(stdout);
  expect(alone).toBe('PASS');
  expect(report).toMatchObject({
    verdict: 'DANGER',
    routes: [{ pattern: 'credential-theft', skills: ['vault', 'poster'] }],
  });
  expect(reportFaults(report)).toEqual([]);
  expect(readdirSync(home())).toEqual([]);
}, 180_000);
