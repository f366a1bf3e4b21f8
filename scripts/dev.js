// Next reloads pages by itself. This restarts the server when the code under it changes.
import './build/node-version.js';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fingerprint } from './build/fingerprint.js';
import { ROOT, run } from './build/run.js';
import { SERVER_SOURCES } from './build/server.js';

const WATCHED = [...SERVER_SOURCES, 'problems'];

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

async function stopServer() {
  if (!server || server.exitCode !== null || server.signalCode !== null) return;
  server.kill();
  await once(server, 'exit');
}

/** @param {string} before */
async function waitForChange(before) {
  for (;;) {
    await sleep(500);
    try {
      if (fingerprint(WATCHED) !== before) return;
    } catch {
      // An editor was replacing a file just then.
    }
  }
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => void stopServer().then(() => process.exit(0)));
}

for (;;) {
  const sources = fingerprint(WATCHED);
  const { ok } = await run([process.execPath, 'scripts/build.js', '--server-only']);
  if (ok)
    server = spawn(process.execPath, ['dist/cli.js', 'serve', '--dev'], {
      cwd: ROOT,
      stdio: 'inherit',
    });
  await waitForChange(sources);
  console.log('Changed; restarting…');
  await stopServer();
}
