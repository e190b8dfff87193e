import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach } from 'vitest';

// No test may see the real home, or an agent's settings from the environment.
for (const name of Object.keys(process.env)) {
  if (
    /^(SKILLGUARD|CLAUDE|CODEX|GEMINI|CURSOR|COPILOT|OPENCODE|OPENCLAW|CLAWHUB|KIMI|XDG)_|^(NODE_EXTRA_CA_CERTS|FORCE_COLOR)$/.test(
      name,
    )
  ) {
    delete process.env[name];
  }
}

const root = realpathSync(mkdtempSync(join(tmpdir(), 'skillguard-test-')));
process.env.TEST_SCRATCH = root;

function freshHome() {
  const home = join(mkdtempSync(join(root, 'user-')), 'home');
  mkdirSync(home);
  process.env.HOME = home;
  process.env.USERPROFILE = home;
}

freshHome();
beforeEach(freshHome);
afterAll(() => rmSync(root, { recursive: true, force: true }));
