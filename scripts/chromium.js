import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { run, tool } from './build/run.js';
import { findOnPath } from './find-program.js';

/** The first has no window, and so takes far less time to open a page. */
const COMMAND_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The system's browser, or else the one that Playwright has downloaded. */
export function findChromium() {
  return [...COMMAND_NAMES.map(findOnPath), chromium.executablePath()].find(
    (file) => file !== undefined && existsSync(file),
  );
}

async function installWithApt() {
  await run(['apt-get', 'update']);
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  // Not every release has the first.
  for (const name of ['chromium-headless-shell', 'chromium']) {
    const command = ['apt-get', 'install', '--yes', '--no-install-recommends', name];
    if ((await run(command, { env })).ok) return;
  }
}

/** Gets a browser if there is none, and says whether there is one now. */
export async function ensureChromium() {
  if (!findChromium() && process.getuid?.() === 0 && findOnPath('apt-get')) {
    console.log('No Chromium was found. Installing it with apt…');
    await installWithApt();
  }
  if (!findChromium()) {
    console.log("No Chromium was found. Downloading Playwright's…");
    await run(tool('@playwright/test/cli.js', 'install', '--no-shell', 'chromium'));
  }
  return findChromium() !== undefined;
}
