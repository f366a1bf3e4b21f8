import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createClient } from '@libsql/client';
import { fingerprint } from '../../scripts/build/fingerprint.js';
import { findUnreferencedHashes } from './blob-references';
import { type Environment, SHARED_FOLDER, spawnUntil } from './cli';
import { Client, PASSWORD } from './client';
import { FIRST_PROBLEMS } from './full-run';

/** Starts `nemo-judge serve` on a free port, with the data in `folder`, and waits until it is ready. */
export async function serveFolder(folder: string, settings: Environment = {}, wrapper?: string[]) {
  const env = {
    NEMO_ADMIN_PASSWORD: PASSWORD,
    NEMO_SUBMISSIONS_PER_MINUTE: '0',
    NEMO_WORKERS: '2',
    ...settings,
  };
  const { match, ...running } = await spawnUntil(/ready at (\S+)[^]*Ctrl-C/, ['serve'], {
    folder,
    env,
    wrapper,
  });
  const stranger = new Client(match[1]);
  return {
    ...running,
    url: stranger.url,
    folder,
    stranger,
    learner: (name?: string) => stranger.signUp(name),
    admin: () => stranger.signIn('admin'),
    /** `kill` leaves the folder, so that another server can take it over. This does not. */
    async stop() {
      await this.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Server = Awaited<ReturnType<typeof serveFolder>>;

async function loadProblemsInto(file: string) {
  const folder = mkdtempSync(path.join(SHARED_FOLDER, 'first-start-'));
  const server = await serveFolder(folder, { NEMO_ADMIN_PASSWORD: undefined });
  await server.kill();

  const client = createClient({ url: `file:${path.join(folder, 'data/nemo-judge.db')}` });
  const copy = path.join(folder, 'copy.db');
  await client.execute({ sql: 'VACUUM INTO ?', args: [copy] });
  client.close();
  rmSync(path.dirname(file), { recursive: true, force: true });
  mkdirSync(path.dirname(file));
  renameSync(copy, file);
  await server.stop();
}

/** A database as a first start leaves it. It is made once for each state of the code. */
async function templateDatabase() {
  const sources = fingerprint([
    'judge',
    'lib',
    'prisma',
    ...FIRST_PROBLEMS.map((slug) => `problems/${slug}`),
  ]);
  const file = path.join(SHARED_FOLDER, 'template', `${sources}.db`);
  if (existsSync(file)) return file;

  // Other test files wait for the first. SQLite's lock, unlike a lock file, dies with its holder.
  mkdirSync(SHARED_FOLDER, { recursive: true });
  const lock = createClient({ url: `file:${SHARED_FOLDER}/lock.db`, timeout: 300_000 });
  await lock.execute('BEGIN IMMEDIATE');
  try {
    if (!existsSync(file)) await loadProblemsInto(file);
  } finally {
    await lock.execute('ROLLBACK');
    lock.close();
  }
  return file;
}

// On a busy machine a first start takes minutes, which must not count against whichever test is first.
const TEMPLATE = await templateDatabase();

/** Gives `folder` a data folder with the built-in problems and no accounts. */
export function addLoadedData(folder: string) {
  cpSync(TEMPLATE, path.join(folder, 'data/nemo-judge.db'));
  return folder;
}

/** A server of its own with the built-in problems and `admin`. `NEMO_WORKERS: '0'` starts faster. */
export async function startServer(settings: Environment = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'nemo-judge-test-'));
  const server = await serveFolder(addLoadedData(folder), settings);
  return {
    ...server,
    /** Whatever a test has made the site store must be safe from the sweep. */
    async stop() {
      await server.kill();
      const file = path.join(folder, 'data/nemo-judge.db');
      const columns = existsSync(file) ? await findUnreferencedHashes(file) : [];
      await server.stop();
      if (columns.length > 0) throw new Error(`A hash in ${columns.join(', ')} has no reference`);
    },
  };
}
