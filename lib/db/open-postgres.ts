import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { assetPath } from '@/judge/host/assets';
import { hashOf } from '@/judge/host/hash';
import { type Database, describePostgres, TRANSACTION_OPTIONS } from './database';
import { PrismaClient } from './generated/postgres/client';
import { pendingMigrations } from './migration-files';
import { LOCKS, SerialPg } from './postgres-adapter';

const CONNECT_TIMEOUT_MS = 10_000;

/** Prisma's own table, so that its tools accept this history. */
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" VARCHAR(36) PRIMARY KEY,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(),
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;

export async function connectToPostgres(url: string, config?: pg.ClientConfig): Promise<pg.Client> {
  const client = new pg.Client({
    ...config,
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // Whatever uses it next gets the error.
  await client.on('error', () => {}).connect();
  return client;
}

/** All that are new are applied together or not at all, by one process at a time. */
export async function migratePostgres(url: string, migrationsFolder: string): Promise<void> {
  const client = await connectToPostgres(url);
  try {
    await client.query(
      `BEGIN; SELECT pg_advisory_xact_lock(${LOCKS.migration}); ${CREATE_HISTORY}`,
    );
    const { rows } = await client.query<{ name: string }>(
      'SELECT "migration_name" AS name FROM "_prisma_migrations"',
    );
    const applied = rows.map(({ name }) => name);
    for (const { name, sql } of pendingMigrations(
      migrationsFolder,
      applied,
      describePostgres(url),
    )) {
      await client.query(sql);
      await client.query(
        `INSERT INTO "_prisma_migrations" ("id", "checksum", "migration_name", "finished_at", "applied_steps_count")
          VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), hashOf(sql), name],
      );
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

export async function openPostgres(url: string): Promise<Database> {
  await migratePostgres(url, assetPath('prisma/postgres-migrations'));
  const adapter = new SerialPg({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // Both clients are generated from one schema.
  return new PrismaClient({
    adapter,
    transactionOptions: TRANSACTION_OPTIONS,
  }) as unknown as Database;
}
