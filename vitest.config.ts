import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'fixtures' ? 'tests/fixtures/write.ts' : 'tests/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    testTimeout: 120_000,
    // The default leaves a core free, which on two of them doubles the time.
    maxWorkers: '100%',
  },
}));
