import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // On a real display, windows would take the focus from each other.
  workers: process.env['HULLWATCH_TEST_XVFB'] ? 2 : 1,
  forbidOnly: true,
  reporter: 'list',
});
