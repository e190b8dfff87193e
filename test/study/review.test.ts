import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { shellQuote } from '../../src/core/text.ts';
import { Study } from '../../src/study/folder.ts';
import { BIN, skillguard } from '../support/cli.ts';
import { newStudy } from './fixtures.ts';

const tmux = (...args) =>
  execFileSync('tmux', ['-u', '-S', join(process.env.HOME, 'tmux'), '-f', '/dev/null', ...args], { encoding: 'utf8' });
const screen = () => tmux('capture-pane', '-p');
const shows = (text) => vi.waitFor(() => expect(screen()).toContain(text), { timeout: 30_000, interval: 100 });

it.skipIf(spawnSync('tmux', ['-V']).error)(
  'a review saves each rating, and resumes at the first unrated unit',
  async () => {
    const study = new Study(await newStudy());
    for (const { id } of study.sample.units) {
      study.saveRating({ unit: id, rater: 'first', kind: 'model', verdict: 'VALID', misfired: [] });
    }
    const review = [process.execPath, BIN, 'study', 'review', study.folder, '--rater', 'me'].map(shellQuote).join(' ');
    tmux('new-session', '-d', '-x', '80', '-y', '24', 'bash', '-c', `${review}; ${review} --show-models; cat`);
    onTestFinished(() => tmux('kill-server'));

    await shows('Unit 1 of 2');
    expect(screen()).toContain('can send to any address');
    expect(screen()).not.toContain('first: VALID');
    tmux('send-keys', '?');
    await shows('Rating pairs of agent skills');
    tmux('send-keys', 'b', 'only queries', 'Enter', 'q');
    await shows('first: VALID');
    expect(screen()).toContain('Unit 2 of 2  1 rated');
    tmux('send-keys', 'F', 'Enter');
    await shows('You have rated 2 of 2 units.');
    expect([...study.ratingsBy('me', 'person').values()]).toMatchObject([
      { verdict: 'BENIGN_BY_CONTEXT', rationale: 'only queries' },
      { verdict: 'FALSE_POSITIVE' },
    ]);
  },
);

it('a review without a terminal names the other way', async () => {
  const run = await skillguard(['study', 'review', await newStudy(), '--rater', 'me']);
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('study export') });
});
