import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { IS_QUICK_RUN } from './tests/support/full-run.ts';
import { LACK, SUITES_THAT_JUDGE } from './tests/support/suites-that-judge.ts';

/** They start server after server, or wait for real time-outs. */
const RUNNING_A_SITE = ['backup', 'cluster', 'faults', 'operating'];
const LEFT_OUT = [...(IS_QUICK_RUN ? RUNNING_A_SITE : []), ...(LACK ? SUITES_THAT_JUDGE : [])];
const LONGEST_FIRST = [
  /judge\/(verdicts|portable|problems)\.test|faults|cluster/,
  /integration\//,
  /./,
];

/** With no timings yet, vitest goes by a file's size, and would end with the longest running alone. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rankOf = ({ moduleId }: TestSpecification) =>
      LONGEST_FIRST.findIndex((pattern) => pattern.test(moduleId));
    return (await super.sort(files)).sort((one, other) => rankOf(one) - rankOf(other));
  }
}

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['tests/{unit,integration}/**/*.test.ts'],
    exclude: LEFT_OUT.map((name) => `tests/integration/**/${name}.test.ts`),
    setupFiles: ['tests/support/seed.ts'],
    // These only end a test that hangs. Speed is measured by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000 } },
    slowTestThreshold: 15_000,
    // No test mocks a module, and loading them all again for each file takes half a minute.
    isolate: false,
    // Many tests wait for a timer or another process.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
    maxConcurrency: 2,
  },
});
