import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { packagePath } from '../src/core/paths.ts';
import { launchChromium } from './chromium.ts';

// Retakes docs/images from the built command and the example skills. Needs tmux and Chromium.

const home = realpathSync(mkdtempSync(join(tmpdir(), 'skillguard-pictures-')));
const env = { HOME: home, PATH: `${join(home, 'bin')}:${process.env.PATH}`, LANG: 'C.UTF-8', PS1: '$ ' };

const TERMINAL_STYLE = `pre { display: inline-block; margin: 0; padding: 22px 26px; width: 80ch; background: #14181f;
  color: #dde3ec; font: 15px/1.45 "DejaVu Sans Mono", Menlo, monospace; border-radius: 10px; }
  body { margin: 0; } .c1 { font-weight: 700; } .c2 { color: #909bab; } .c31 { color: #ff7b6b; }
  .c32 { color: #7ed79b; } .c33 { color: #ecc062; } .c36 { color: #6fcbe0; }`;

function tmux(...args: string[]): string {
  return execFileSync('tmux', ['-u', '-S', join(home, 'tmux'), '-f', '/dev/null', ...args], { env, encoding: 'utf8' });
}

async function typeUntil(line: string, awaited: string): Promise<void> {
  tmux('send-keys', line, 'Enter');
  for (let tries = 0; !tmux('capture-pane', '-p').includes(awaited); tries++) {
    if (tries > 150) throw new Error(`The terminal never showed "${awaited}":\n${tmux('capture-pane', '-p')}`);
    await setTimeout(200);
  }
}

/** Colour codes become classes. 0 resets all, and 39 the colour. */
function toMarkup(capture: string): string {
  let codes: string[] = [];
  const [plain = '', ...runs] = capture.trimEnd().replaceAll('&', '&amp;').replaceAll('<', '&lt;').split('\x1b[');
  const spans = runs.map((run) => {
    const end = run.indexOf('m');
    for (const code of run.slice(0, end).split(';')) {
      codes = code === '0' ? [] : [...codes.filter((old) => !(old.startsWith('3') && code.startsWith('3'))), code];
    }
    return `<span class="${codes.map((code) => `c${code}`).join(' ')}">${run.slice(end + 1)}</span>`;
  });
  return plain + spans.join('');
}

async function capturePrompt(browser: Browser): Promise<void> {
  tmux('new-session', '-d', '-x', '80', '-y', '40', '-c', home, 'env', 'PS1=$ ', 'sh', '-i');
  try {
    await setTimeout(500);
    await typeUntil('skillguard install ./vault', 'Installed');
    await typeUntil('skillguard install ./poster', 'Type yes');
    const page = await browser.newPage({ deviceScaleFactor: 1.5 });
    await page.setContent(`<style>${TERMINAL_STYLE}</style><pre>${toMarkup(tmux('capture-pane', '-p', '-e'))}</pre>`);
    await page.locator('pre').screenshot({ path: packagePath('docs/images/prompt.png'), omitBackground: true });
  } finally {
    tmux('kill-server');
  }
}

async function captureReport(browser: Browser): Promise<void> {
  cpSync(packagePath('examples'), join(home, '.claude/skills'), { recursive: true });
  mkdirSync(join(home, 'shop'));
  spawnSync('skillguard', ['audit', '--output', '../report.html'], { cwd: join(home, 'shop'), env, stdio: 'inherit' });
  const page = await browser.newPage({ viewport: { width: 1320, height: 600 } });
  await page.goto(pathToFileURL(join(home, 'report.html')).href);
  await page.screenshot({ path: packagePath('docs/images/report.png'), fullPage: true });
}

const browser = await launchChromium();
try {
  for (const folder of ['bin', '.claude']) mkdirSync(join(home, folder));
  symlinkSync(packagePath('bin/skillguard.cjs'), join(home, 'bin/skillguard'));
  cpSync(packagePath('examples'), home, { recursive: true });
  await capturePrompt(browser);
  await captureReport(browser);
} finally {
  await browser.close();
  rmSync(home, { recursive: true });
}
