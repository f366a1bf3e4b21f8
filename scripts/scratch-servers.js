// A throwaway PostgreSQL or Redis on a free loopback port, for tests and for writing migrations.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

/** @typedef {{ url: string, port: number, stop: () => Promise<void> }} ScratchServer */

/** Debian keeps PostgreSQL's server off the PATH. */
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** @param {string} name */
export function findServerProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return [
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...versions.map((version) => `${DEBIAN_POSTGRES}/${version}/bin`),
  ]
    .map((folder) => path.join(folder, name))
    .find((file) => existsSync(file));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * Resolves, once the server says that it is ready, with the function that ends it.
 * @param {string[]} command
 * @param {NodeJS.Signals} signal
 * @param {{ uid?: number, gid?: number, cwd: string }} options
 */
async function launch([program, ...args], signal, options) {
  const child = spawn(program, args, { ...options, env: { ...process.env, LC_ALL: 'C' } });
  const closed = once(child, 'close');
  let output = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on(
        'data',
        (chunk) => /ready to accept connections/i.test((output += chunk)) && resolve(null),
      );
    }
    closed.then(() => reject(new Error(`${program} stopped:\n${output}`)), reject);
  });
  return async () => {
    child.kill(signal);
    await closed;
  };
}

/**
 * It keeps nothing, so one that is started again on the same port is empty.
 * @param {number} [port]
 * @returns {Promise<ScratchServer>}
 */
export async function startRedis(port) {
  port ??= await freePort();
  const command = ['redis-server', '--bind', '127.0.0.1', '--port', `${port}`, '--save', ''];
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    stop: await launch(command, 'SIGKILL', { cwd: tmpdir() }),
  };
}

/** @returns {Promise<ScratchServer>} */
export async function startPostgres() {
  const cwd = mkdtempSync(path.join(tmpdir(), 'nemo-judge-postgres-'));
  // It refuses to run as root.
  const [uid, gid] =
    process.getuid?.() === 0
      ? ['-u', '-g'].map((which) => Number(execFileSync('id', [which, 'nobody'])))
      : [];
  if (uid) chownSync(cwd, uid, gid);
  const initdb = findServerProgram('initdb') ?? 'initdb';
  await promisify(execFile)(
    initdb,
    ['-D', 'data', '-U', 'nemo', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    { cwd, uid, gid },
  );
  const port = await freePort();
  const postgres = findServerProgram('postgres') ?? 'postgres';
  const end = await launch(
    [postgres, '-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''],
    'SIGQUIT',
    { cwd, uid, gid },
  );
  async function stop() {
    await end();
    rmSync(cwd, { recursive: true, force: true });
  }
  return { url: `postgres://nemo@127.0.0.1:${port}/postgres`, port, stop };
}
