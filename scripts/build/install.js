import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { giveUp, ROOT, run, withProgress } from './run.js';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const file = path.join(ROOT, lockFile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** npm records what it has installed, and does so last. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([name, { version, optional }]) =>
      name === '' || (name in installed ? installed[name].version === version : optional),
  );
}

export async function install() {
  if (isInstalled()) return;
  const npmScript = process.env.npm_execpath;
  const npm = npmScript?.endsWith('npm-cli.js') ? [process.execPath, npmScript] : ['npm'];
  await withProgress('Installing packages', async () => {
    // No package needs its install script, and Prisma's would download an engine that is not used.
    const { ok } = await run([...npm, 'ci', '--include=dev', '--ignore-scripts'], { quiet: true });
    if (!ok)
      giveUp('Installing the packages failed: see above. Check the network, then try again.');
  });
}
