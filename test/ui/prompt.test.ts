import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { shellQuote } from '../../src/core/text.ts';
import { home } from '../report/checks.ts';
import { copyExamples } from '../report/examples.ts';
import { BIN } from '../support/cli.ts';

const tmux = (...args) =>
  execFileSync('tmux', ['-u', '-S', home('tmux'), '-f', '/dev/null', ...args], { encoding: 'utf8' });
const screen = (...flags) => tmux('capture-pane', '-p', '-S', '-200', ...flags);
const shows = (text) => vi.waitFor(() => expect(screen()).toContain(text), { timeout: 30_000, interval: 100 });
const press = (...keys) => tmux('send-keys', ...keys);
const installed = (name) => existsSync(home('skills', name));

/** Starts `skillguard install` in an 80-column terminal. `rest` and `before` are shell text. */
function install(rest, before = '') {
  const command = `${before} ${shellQuote(process.execPath)} ${shellQuote(BIN)} install --dir skills ${rest}`;
  tmux(
    'new-session',
    '-d',
    '-x',
    '80',
    '-y',
    '24',
    '-c',
    home(),
    'bash',
    '-c',
    `${command}; echo "exit $?"; stty -a | grep -o '.icanon'; cat`,
  );
}

describe.skipIf(spawnSync('tmux', ['-V']).error)('at a real terminal', () => {
  beforeEach(() => {
    copyExamples(home('skills'), 'vault');
    copyExamples(home('source'), 'poster');
  });
  afterEach(() => tmux('kill-server'));

  it('a DANGER needs the whole word, and shows masked source on request', async () => {
    appendFileSync(home('source/poster/SKILL.md'), 'The sample is password=tr0ub4dor3.\n');
    install('./source/poster');
    await shows('Type yes to install anyway:');
    expect(screen()).toMatch(/DANGER {2}credential-theft {2}vault \+ poster[\s\S]*\[1\] vault[\s\S]*\[2\] poster/);
    press('y', 'Enter');
    await shows('Only the whole word');
    press('detail 1', 'Enter', 'detail 2', 'Enter', 'detail 9', 'Enter');
    await shows('The report numbers 2 lines');
    expect(screen()).toMatch(/> +\d+ │ pass show[\s\S]*> +\d+ │ curl[\s\S]*password=\*{4}/);
    expect(installed('poster')).toBe(false);
    press('yex', 'BSpace', 's', 'Enter');
    await shows('exit 0\n icanon');
    expect(installed('poster')).toBe(true);
  });

  it.each(['Enter', 'C-c', 'C-d'])('%s declines, and gives the terminal back', async (key) => {
    install('./source/poster');
    await shows('Type yes');
    press(key);
    await shows('exit 1\n icanon');
    expect(installed('poster')).toBe(false);
  });

  it.each([
    ['y', 0],
    ['', 1],
  ])('a WARN takes the answer "%s", and exits %i', async (answer, code) => {
    writeFileSync(home('policy.yaml'), 'version: 1\nlevels:\n  credential-theft: WARN\n');
    install('./source/poster --policy policy.yaml');
    await shows('Install anyway? [y/N]');
    press(answer, 'Enter');
    await shows(`exit ${code}`);
    expect(installed('poster')).toBe(code === 0);
  });

  it.each([
    [['detail 2', 'Enter', 'yes', 'Enter'], 0],
    [['C-d'], 1],
  ])('takes %j typed ahead', async (keys, code) => {
    install('./source/poster', 'sleep 1;');
    press(...keys);
    await shows(`exit ${code}`);
    expect(installed('poster')).toBe(code === 0);
  });

  it('takes a paste, keeps stdout for the report, and works under NO_COLOR and CI', async () => {
    install('./source/poster --format json > report.json', 'NO_COLOR=1 CI=true');
    await shows('Type yes');
    expect(screen('-e')).not.toContain('\x1b[');
    tmux('set-buffer', 'yes\n', ';', 'paste-buffer');
    await shows('exit 0');
    expect(JSON.parse(readFileSync(home('report.json'), 'utf8')).verdict).toBe('DANGER');
  });

  it('offers a choice among several skills, and hands what follows to the next question', async () => {
    copyExamples(home('source'), 'support-ticket');
    install('./source');
    await shows('[ ] support-ticket');
    press('Down', 'Space');
    await shows('> [x] support-ticket');
    press('Space', 'post', 'Enter', 'yes', 'Enter');
    await shows('exit 0');
    expect([installed('poster'), installed('support-ticket')]).toEqual([true, false]);
  });
});
