import { randomUUID } from 'node:crypto';
import { afterAll } from 'vitest';
import { connectToPostgres } from '@/lib/db/open-postgres';
import { findServerProgram, startPostgres } from '../../scripts/scratch-servers.js';
import { needs } from './needs';

const INSTALL = 'sudo scripts/setup.sh --tests';

export const hasRedis = () =>
  needs('Redis', findServerProgram('redis-server') !== undefined, INSTALL);
export const hasPostgres = () =>
  needs('PostgreSQL', findServerProgram('initdb') !== undefined, INSTALL);

/** One PostgreSQL for the test file, started when first needed. Each call gives an empty database's URL. */
export function usePostgres() {
  let started: ReturnType<typeof startPostgres> | undefined;
  afterAll(async () => (await started)?.stop());
  return async function newDatabase() {
    const { url } = await (started ??= startPostgres());
    const name = `test_${randomUUID().slice(0, 8)}`;
    const client = await connectToPostgres(url);
    await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
    return new URL(name, url).href;
  };
}
