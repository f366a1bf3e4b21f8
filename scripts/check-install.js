// Installs the package outside the checkout, as a user would, and judges with it.
// With no argument it packs this checkout. An argument is what to install instead, such as a git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT, withProgress } from './build/run.js';

const PASSWORD = 'a long password';
const ROTATE = 'def rotate(matrix):\n    matrix[:] = [list(row) for row in zip(*matrix[::-1])]\n';
const HANG_MS = 10 * 60 * 1000;

const home = mkdtempSync(path.join(tmpdir(), 'nemo-judge-install-'));
const command = path.join(home, 'node_modules/.bin/nemo-judge');
const env = {
  PATH: process.env.PATH,
  HOME: home,
  PORT: '0',
  NEMO_ADMIN_PASSWORD: PASSWORD,
  NEMO_COURSE: 'off',
  NEMO_LANGUAGES: 'python,javascript,typescript',
  NODE_ENV: /** @type {const} */ ('production'),
};

/**
 * @param {string} cwd
 * @param {...string} args
 */
function npm(cwd, ...args) {
  execFileSync('npm', [...args, '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

function pack() {
  npm(ROOT, 'pack', '--pack-destination', home);
  return path.join(home, readdirSync(home)[0]);
}

/** @param {import('node:stream').Readable} output */
async function readyUrl(output) {
  for await (const line of createInterface(output)) {
    const url = /ready at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('The installed site did not start');
}

/** @param {string} url */
async function doMainJob(url) {
  let cookie = '';
  /**
   * @param {string} address
   * @param {object} [body]
   */
  async function call(address, body) {
    const headers = { 'Content-Type': 'application/json', cookie };
    const reply = await fetch(url + address, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    assert.ok(reply.ok, `${address} gave ${reply.status}`);
    return reply;
  }
  const signedIn = await call('/api/v1/session', { username: 'admin', password: PASSWORD });
  [cookie] = signedIn.headers.getSetCookie()[0].split(';');

  const page = await (await call('/problems/rotate-image')).text();
  const assets = new Set(page.match(/\/_next\/static\/[\w./~-]+\.(js|css)/g));
  assert.ok(assets.size > 0, 'The page has no scripts');
  for (const address of [...assets, '/editor/node-types.json', '/admin', '/leaderboard'])
    await (await call(address)).blob();

  for (const [source, verdict] of [
    [ROTATE, 'AC'],
    [ROTATE.replace('[::-1]', ''), 'WA'],
  ]) {
    const submission = { problem: 'rotate-image', language: 'python', source };
    assert.equal(
      (await (await call('/api/v1/submissions?wait=true', submission)).json()).verdict,
      verdict,
    );
  }

  // The similarity report loads its grammars from an installed package.
  const submission = { problem: 'rotate-image', language: 'python', source: ROTATE };
  const terms = { title: 'Set', problems: [submission.problem] };
  const set = await (await call('/api/v1/sets', terms)).json();
  const adminCookie = cookie;
  for (const username of ['author', 'copier']) {
    const account = { username, password: PASSWORD };
    await call('/api/v1/accounts', account);
    [cookie] = (await call('/api/v1/session', account)).headers.getSetCookie()[0].split(';');
    await call('/api/v1/submissions?wait=true', submission);
  }
  cookie = adminCookie;
  const { items } = await (await call(`/api/v1/sets/${set.id}/similarity`)).json();
  assert.ok(items[0]?.similarity > 0.9, 'A copy was not found');
}

async function serveAndJudge() {
  const server = spawn(command, ['serve'], {
    cwd: home,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: HANG_MS,
  });
  const exited = once(server, 'exit');
  try {
    await doMainJob(await readyUrl(server.stdout));
  } finally {
    server.kill('SIGTERM');
    await exited;
  }
  assert.equal(server.exitCode, 0);
  assert.ok(
    existsSync(path.join(home, '.local/share/nemo-judge/nemo-judge.db')),
    "The data is not in the user's folder",
  );
}

try {
  await withProgress('Packing and installing', async () => {
    const source = process.argv[2] ?? pack();
    npm(home, 'install', '--prefix', home, '--prefer-offline', source);
  });
  await withProgress('Starting and judging', serveAndJudge);
} finally {
  rmSync(home, { recursive: true, force: true });
}
