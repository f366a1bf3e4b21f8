import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { totalmem } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildIfStale } from './fingerprint.js';
import { giveUp, ROOT, run, tool } from './run.js';

const GIGABYTE = 1024 ** 3;
const NEEDED_GB = 1.8;
const MEMORY_FIX = `Building the site needs about ${NEEDED_GB} GB of memory: add swap, or install a tarball built elsewhere (docs/deploy.md).`;

function usableMemoryGb() {
  const meminfo = existsSync('/proc/meminfo') ? readFileSync('/proc/meminfo', 'utf8') : '';
  const swapBytes = Number(/^SwapTotal: +(\d+)/m.exec(meminfo)?.[1] ?? 0) * 1024;
  return (Math.min(totalmem(), process.constrainedMemory() || Infinity) + swapBytes) / GIGABYTE;
}

/**
 * The build loads packages through links named `NAME-<hash>`, and `npm pack` drops links. With the
 * plain names, the same build works wherever it is installed.
 */
function usePlainPackageNames() {
  /** @param {string} folder */
  const entriesIn = (folder) =>
    existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const links = path.join(ROOT, '.next/node_modules');
  const hashed = entriesIn(links).flatMap(({ name }) =>
    name.startsWith('@')
      ? entriesIn(path.join(links, name)).map((entry) => `${name}/${entry.name}`)
      : name,
  );
  const server = path.join(ROOT, '.next/server');
  for (const name of readdirSync(server, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.js')) continue;
    const code = readFileSync(path.join(server, name), 'utf8');
    const plain = hashed.reduce(
      (text, link) => text.replaceAll(link, link.replace(/-[\da-f]{16}$/, '')),
      code,
    );
    if (plain !== code) writeFileSync(path.join(server, name), plain);
  }
}

/** For `bin/server/compressed-assets.ts`. */
function compressAssets() {
  const folder = path.join(ROOT, '.next/static/chunks');
  for (const name of readdirSync(folder).filter((name) => /\.(js|css)$/.test(name))) {
    const file = path.join(folder, name);
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
}

async function build() {
  const memoryGb = usableMemoryGb();
  if (memoryGb < NEEDED_GB) giveUp(`\nThis machine has ${memoryGb.toFixed(1)} GB. ${MEMORY_FIX}`);
  const env = { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' };
  const { ok, signal } = await run(tool('next/dist/bin/next', 'build'), { env, quiet: true });
  if (signal === 'SIGKILL') giveUp(`\nThe build was killed. ${MEMORY_FIX}`);
  if (!ok) giveUp('Building the site failed: see above.');
  usePlainPackageNames();
  compressAssets();
}

export function buildSite() {
  return buildIfStale({
    label: 'Building the site (about a minute)',
    output: '.next',
    sources: ['app', 'lib', 'judge', 'prisma', 'next.config.js', 'postcss.config.js'],
    build,
  });
}
