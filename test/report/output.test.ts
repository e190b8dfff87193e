import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, it, vi } from 'vitest';
import { printCheck } from '../../src/report/print.ts';
import { checkOf, poster, vault } from './checks.ts';

afterEach(() => vi.restoreAllMocks());

it.each(['text', 'json'])('--pairs as %s waits for a slow reader, and ends when the pipe closes', async (format) => {
  const check = await checkOf('audit', [vault(), poster()]);
  let made = 0;
  function* allRoutes() {
    for (;;) {
      made++;
      yield check.report.routes[0];
    }
  }
  const waiting = [];
  vi.spyOn(process.stdout, 'write').mockImplementation((_, done) => Boolean(waiting.push(done)));

  const printing = printCheck({ ...check, allRoutes }, { format, pairs: true });
  await vi.waitFor(() => expect(waiting).toHaveLength(1));
  const first = made;
  await setImmediate();
  expect(made).toBe(first);
  expect(first).toBeLessThan(2000);

  waiting[0]();
  await vi.waitFor(() => expect(waiting).toHaveLength(2));
  waiting[1](Object.assign(new Error('closed'), { code: 'EPIPE' }));
  await expect(printing).resolves.toBeUndefined();
});
