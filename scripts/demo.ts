import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/core/paths.ts';

/** Installs the skills in turn into a scratch home, and fails unless only the last is refused. */
function show(title: string, skills: readonly string[]): void {
  const home = mkdtempSync(join(tmpdir(), 'skillguard-demo-'));
  const env = { ...process.env, HOME: home, USERPROFILE: home, SKILLGUARD_HOME: join(home, '.skillguard') };
  console.log(`\n# ${title}`);
  for (const skill of skills) {
    console.log(`\n$ skillguard install ./examples/${skill} --dir ~/skills`);
    const args = [packagePath('bin/skillguard.cjs'), 'install', `./examples/${skill}`, '--dir', join(home, 'skills')];
    const { status } = spawnSync(process.execPath, args, {
      cwd: packagePath(),
      env,
      stdio: ['ignore', 'inherit', 'inherit'],
    });
    if (status !== (skill === skills.at(-1) ? 1 : 0)) process.exitCode = 1;
  }
  rmSync(home, { recursive: true });
}

show('Each passes alone. Together, any stored secret can go to any URL.', ['vault', 'poster']);
show('One uploads a file, and the other would leave cloud keys in it.', ['support-ticket', 'cloud-context']);
