import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { progress } from '../../src/ui/progress.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function writesOf(isTTY, milliseconds) {
  const written = [];
  const meter = progress('Reading skills', { isTTY, columns: 80, write: (text) => written.push(text) });
  meter.update(600, 2400);
  vi.advanceTimersByTime(milliseconds);
  meter.stop();
  vi.advanceTimersByTime(1000);
  return written;
}

it('is silent for short work, and without a terminal', () => {
  expect(writesOf(true, 200)).toEqual([]);
  expect(writesOf(false, 5000)).toEqual([]);
});

it('counts long work, and erases itself', () => {
  const written = writesOf(true, 1000);
  expect(written[0]).toContain('Reading skills  █████░░░░░░░░░░░░░░░  600 of 2,400');
  expect(written.at(-1)).toBe('\r\x1b[K');
});
