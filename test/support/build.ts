import { execFileSync } from 'node:child_process';

export function setup() {
  if (!process.env.SKIP_BUILD)
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
