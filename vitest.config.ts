import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The verbose reporter gives the reason for each skipped test.
    reporters: ['verbose'],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: 2,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
});
