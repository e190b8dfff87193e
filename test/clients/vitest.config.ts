import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

export default defineConfig({
  test: {
    ...usual.test,
    include: ['test/clients/*.client.ts'],
    globalSetup: [usual.test.globalSetup, 'test/clients/install.ts'],
    testTimeout: 600_000,
  },
});
