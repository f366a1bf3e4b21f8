// `npm test [-- --full]`: installs and builds what is missing or stale, then runs vitest and the
// browser tests. docs/development.md says what `--full` adds.
import './build/node-version.js';
import { run, tool } from './build/run.js';
import { buildServer } from './build/server.js';
import { buildSite } from './build/site.js';
import { lackToJudgeWith } from './find-program.js';

const isFull = process.argv.includes('--full');
const env = { QUICK: `${!isFull}` };

async function runBrowserTests() {
  // Imported late, as it needs the packages.
  const { ensureChromium } = await import('./chromium.js');
  const lack = lackToJudgeWith(['python3', 'g++']) ?? (!(await ensureChromium()) && 'Chromium');
  if (!lack) return (await run(tool('@playwright/test/cli.js', 'test'), { env })).ok;
  console.warn(
    `Skipped the browser tests: ${lack} is missing. Get it with: sudo scripts/setup.sh --tests`,
  );
  return process.env.CI !== 'true';
}

await buildServer();
await buildSite();
const passed = {
  vitest: (await run(tool('vitest/vitest.mjs', 'run'), { env })).ok,
  Playwright: await runBrowserTests(),
};
const failed = Object.entries(passed).flatMap(([name, ok]) => (ok ? [] : name));
if (!isFull) console.log('\nThat was the quick run. CI runs every test, with: npm test -- --full');
if (failed.length > 0) {
  console.error(`\nTests failed in ${failed.join(' and ')}: see above.`);
  process.exitCode = 1;
}
