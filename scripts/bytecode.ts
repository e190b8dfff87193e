import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import v8 from 'node:v8';

import { packagePath } from '../src/core/paths.ts';

// Runs the built command on sample skills, and keeps the bytecode of the functions that this used.

const SAMPLE_SETS = 8;

const home = mkdtempSync(join(tmpdir(), 'skillguard-build-'));
const set = join(home, 'skills');
const cases: { skills: Record<string, Record<string, string>> }[] = JSON.parse(
  readFileSync(packagePath('corpus-fixtures/chains.json'), 'utf8'),
);
for (const [name, files] of cases.slice(0, SAMPLE_SETS).flatMap(({ skills }) => Object.entries(skills))) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(set, name, path)), { recursive: true });
    writeFileSync(join(set, name, path), text);
  }
}

Object.assign(process.env, { HOME: home, USERPROFILE: home, SKILLGUARD_HOME: join(home, 'state') });
process.chdir(home);
// Bytecode is valid only under the flags that it was made under, and it is loaded before any is set.
v8.setFlagsFromString = (): void => {};

const { script, exports: cli } = createRequire(import.meta.url)('../bin/bundles.cjs').compileBundle('cli');
await cli.main(['scan', set]);
await cli.main(['audit', set, '--format', 'json']);
await cli.main(['install', packagePath('examples/poster'), '--dir', set, '--dry-run']);
writeFileSync(packagePath('dist/cli.bytecode'), script.createCachedData());

process.chdir(tmpdir());
rmSync(home, { recursive: true });
process.exit(0);
