// Locks that keep a second server off a database. Each dies with the process that holds it.
import path from 'node:path';
import { SetupError } from '@/judge/host/setup-error';
import type { Settings } from '../base/settings';
import { describePostgres } from './database';
import type { Release } from './file-lock';

async function claimFolder(dataDir: string): Promise<Release> {
  const { lockFile } = await import('./file-lock');
  const release = lockFile(path.join(dataDir, 'server.lock'));
  if (release) return release;
  throw new SetupError(
    `Another Nemo Judge is running on ${dataDir}. Stop it, or set NEMO_DATA_DIR to another folder.`,
  );
}

async function claimPostgres(url: string, isShared: boolean): Promise<Release> {
  const { connectToPostgres } = await import('./open-postgres');
  const { LOCKS } = await import('./postgres-adapter');
  const client = await connectToPostgres(url);
  const lock = isShared ? 'pg_try_advisory_lock_shared' : 'pg_try_advisory_lock';
  const { rows } = await client.query<{ taken: boolean }>(
    `SELECT ${lock}(${LOCKS.server}) AS taken`,
  );
  if (rows[0].taken) return () => client.end();
  await client.end();
  throw new SetupError(
    `Another Nemo Judge is running on ${describePostgres(url)}. Stop it, or to run several, give them all one REDIS_URL.`,
  );
}

/** Only web processes that have both PostgreSQL and Redis can share a database. */
export function claimDatabase({
  dataDir,
  databaseUrl,
  redisUrl,
}: Pick<Settings, 'dataDir' | 'databaseUrl' | 'redisUrl'>): Promise<Release> {
  return databaseUrl ? claimPostgres(databaseUrl, redisUrl !== undefined) : claimFolder(dataDir);
}
