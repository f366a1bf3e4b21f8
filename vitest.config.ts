import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['tests/{unit,integration}/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // These only end a test that hangs. Speed is measured by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000 } },
    slowTestThreshold: 15_000,
    // Many tests wait for a timer or another process.
    maxWorkers: '150%',
    maxConcurrency: 2,
  },
});
