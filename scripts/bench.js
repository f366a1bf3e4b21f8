// `npm run bench [-- NAME]`: builds what is stale, then runs the benchmarks. They measure, and never fail a build.
import './build/node-version.js';
import { run, tool } from './build/run.js';
import { buildServer } from './build/server.js';
import { buildSite } from './build/site.js';

await buildServer();
await buildSite();
const config = ['--config', 'tests/bench/vitest.config.ts'];
const { ok } = await run(tool('vitest/vitest.mjs', 'run', ...config, ...process.argv.slice(2)));
process.exitCode = ok ? 0 : 1;
