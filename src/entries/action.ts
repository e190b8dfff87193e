import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdtempSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Log } from 'sarif';
import { packagePath } from '../core/paths.ts';

// The GitHub Action's step. Its inputs arrive as variables and leave as arguments, so no shell ever reads them.

function input(name: string): string {
  return process.env[`INPUT_${name.toUpperCase().replace('-', '_')}`]?.trim() ?? '';
}

function skillguard(home: string, ...more: string[]): number {
  const flags = ['fail-on', 'profile', 'policy'].filter(input).map((name) => `--${name}=${input(name)}`);
  const paths = input('paths')
    .split('\n')
    .map((path) => path.trim())
    .filter(Boolean);
  const args = [
    packagePath('bin/skillguard.cjs'),
    input('command'),
    ...flags,
    ...more,
    '--',
    ...(paths.length > 0 ? paths : ['.']),
  ];
  const env = { ...process.env, SKILLGUARD_HOME: home };
  return spawnSync(process.execPath, args, { env, stdio: ['ignore', 1, 1] }).status ?? 2;
}

function check(): number {
  if (!['audit', 'scan'].includes(input('command'))) {
    writeSync(1, 'skillguard: the command must be audit or scan.\n');
    return 2;
  }
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'skillguard-'));
  const [home, report, upload] = [join(folder, 'home'), join(folder, 'report.sarif'), join(folder, 'upload.sarif')];
  const status = skillguard(home);
  if (status > 1 || skillguard(home, `--output=${report}`) > 1) return 2;

  // Code scanning ignores suppressions, and would open an alert for each waived result.
  const log: Log = JSON.parse(readFileSync(report, 'utf8'));
  const runs = log.runs.map((run) => ({
    ...run,
    results: run.results?.filter(({ suppressions }) => !suppressions?.length),
  }));
  writeFileSync(upload, JSON.stringify({ ...log, runs }));
  const outputs = `verdict=${log.runs[0]?.properties?.verdict}\nsarif-file=${report}\nupload-file=${upload}\n`;
  if (process.env.GITHUB_OUTPUT) appendFileSync(process.env.GITHUB_OUTPUT, outputs);
  return status;
}

// The log quotes the skills, and the runner obeys commands that it finds in a log.
const resume = randomUUID();
writeSync(1, `::stop-commands::${resume}\n`);
try {
  process.exitCode = check();
} finally {
  writeSync(1, `::${resume}::\n`);
}
