import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // Windows share one display, and would take the focus from each other.
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
});
