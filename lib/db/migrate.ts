import { randomUUID } from 'node:crypto';
import type { Client, Transaction } from '@libsql/client';
import { hashOf } from '@/judge/host/hash';
import { pendingMigrations } from './migration-files';
import { NEVER_CHECKPOINT, withSqlite } from './sqlite-file';

/** Prisma's own table, so that its tools accept this history. */
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL,
  "checksum" TEXT NOT NULL,
  "finished_at" DATETIME,
  "migration_name" TEXT NOT NULL,
  "logs" TEXT,
  "rolled_back_at" DATETIME,
  "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0
)`;

async function appliedNames(client: Pick<Client, 'execute'>): Promise<string[]> {
  const { rows } = await client.execute('SELECT "migration_name" FROM "_prisma_migrations"');
  return rows.map((row) => row.migration_name as string);
}

/** Rebuilding a table sets its counter back to its highest row, and the ids of deleted rows would come again. */
async function runKeepingCounters(transaction: Transaction, sql: string): Promise<void> {
  const found = await transaction.execute(
    "SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'",
  );
  const before =
    found.rows.length > 0 ? await transaction.execute('SELECT * FROM sqlite_sequence') : found;
  await transaction.executeMultiple(sql);
  for (const { name, seq } of before.rows) {
    await transaction.batch([
      { sql: 'DELETE FROM sqlite_sequence WHERE name = ? AND seq < ?', args: [name, seq] },
      {
        sql: `INSERT INTO sqlite_sequence SELECT name, CAST(? AS INTEGER) FROM sqlite_master
          WHERE name = ? AND name NOT IN (SELECT name FROM sqlite_sequence)`,
        args: [seq, name],
      },
    ]);
  }
}

async function apply(client: Client, name: string, sql: string): Promise<void> {
  // The client opens another connection after each transaction.
  await client.execute(NEVER_CHECKPOINT);
  // Has no effect inside a transaction, and with it on, rebuilding a table deletes its children.
  await client.execute('PRAGMA foreign_keys = OFF');
  const transaction = await client.transaction('write');
  try {
    // Another process may have been quicker.
    if ((await appliedNames(transaction)).includes(name)) return;
    await runKeepingCounters(transaction, sql);
    const { rows: orphans } = await transaction.execute('PRAGMA foreign_key_check');
    if (orphans.length > 0) throw new Error(`The migration ${name} would break references`);
    await transaction.execute({
      sql: `INSERT INTO "_prisma_migrations"
        ("id", "checksum", "migration_name", "finished_at", "applied_steps_count")
        VALUES (?, ?, ?, current_timestamp, 1)`,
      args: [randomUUID(), hashOf(sql), name],
    });
    await transaction.commit();
  } finally {
    transaction.close();
  }
}

export interface MigrationOptions {
  /** For the site, and for nothing that may run beside it. */
  checkpoints?: boolean;
  /** What to call the file in messages. */
  shownAs?: string;
  /** Those that sort after this name are left out. */
  upTo?: string;
  /** Called, with the first migration's name, before a database that is not new is changed. */
  beforeChange?: (migration: string) => Promise<void>;
}

/** Brings a database up to date. Each migration is applied whole or not at all. */
export async function applyMigrations(
  client: Client,
  migrationsFolder: string,
  { checkpoints = false, shownAs, upTo, beforeChange }: MigrationOptions & { shownAs: string },
): Promise<void> {
  await client.execute(NEVER_CHECKPOINT);
  await client.execute('PRAGMA journal_mode = WAL');
  await client.execute(CREATE_HISTORY);
  const applied = await appliedNames(client);
  const pending = pendingMigrations(migrationsFolder, applied, shownAs).filter(
    ({ name }) => !upTo || name <= upTo,
  );
  if (applied.length > 0 && pending.length > 0) await beforeChange?.(pending[0].name);
  for (const { name, sql } of pending) await apply(client, name, sql);
  // The log would otherwise stay as large as all that a migration rewrote.
  if (checkpoints && pending.length > 0) await client.execute('PRAGMA wal_checkpoint(TRUNCATE)');
}

/** The same for a file that must be closed afterwards. */
export function migrate(
  file: string,
  migrationsFolder: string,
  options: MigrationOptions = {},
): Promise<void> {
  return withSqlite(file, (client) =>
    applyMigrations(client, migrationsFolder, { shownAs: file, ...options }),
  );
}
