import { existsSync, readFileSync } from 'node:fs';
import { totalmem } from 'node:os';
import { buildIfStale } from './fingerprint.js';
import { giveUp, run, tool } from './run.js';

const GIGABYTE = 1024 ** 3;
const NEEDED_GB = 1.8;
const MEMORY_FIX = `Building the site needs about ${NEEDED_GB} GB of memory: add swap, or use a larger machine.`;

function usableMemoryGb() {
  const meminfo = existsSync('/proc/meminfo') ? readFileSync('/proc/meminfo', 'utf8') : '';
  const swapBytes = Number(/^SwapTotal: +(\d+)/m.exec(meminfo)?.[1] ?? 0) * 1024;
  return (Math.min(totalmem(), process.constrainedMemory() || Infinity) + swapBytes) / GIGABYTE;
}

async function build() {
  const memoryGb = usableMemoryGb();
  if (memoryGb < NEEDED_GB) giveUp(`\nThis machine has ${memoryGb.toFixed(1)} GB. ${MEMORY_FIX}`);
  const env = { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' };
  const { ok, signal } = await run(tool('next/dist/bin/next', 'build'), { env, quiet: true });
  if (signal === 'SIGKILL') giveUp(`\nThe build was killed. ${MEMORY_FIX}`);
  if (!ok) giveUp('Building the site failed: see above.');
}

export function buildSite() {
  return buildIfStale({
    label: 'Building the site (about a minute)',
    output: '.next',
    sources: ['app', 'lib', 'judge', 'prisma', 'next.config.js', 'postcss.config.js'],
    build,
  });
}
