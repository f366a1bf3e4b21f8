import { existsSync, writeFileSync } from 'node:fs';
import { assetPath } from '@/judge/host/assets';
import { type Database, TRANSACTION_OPTIONS } from './database';
import { PrismaClient } from './generated/client';
import { applyMigrations, type MigrationOptions } from './migrate';
import { DurableLibSql } from './sqlite-adapter';
import { connectTo } from './sqlite-file';

/** Creates the file if it is missing, for its owner's eyes only, and migrates it. */
export async function openSqlite(
  file: string,
  { busyTimeoutMs = 5000, ...migration }: MigrationOptions & { busyTimeoutMs?: number } = {},
): Promise<Database> {
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const client = connectTo(file);
  try {
    await applyMigrations(client, assetPath('prisma/migrations'), { shownAs: file, ...migration });
  } finally {
    client.close();
  }
  return new PrismaClient({
    adapter: new DurableLibSql(file, {
      busyTimeoutMs,
      checkpoints: migration.checkpoints ?? false,
    }),
    transactionOptions: TRANSACTION_OPTIONS,
  });
}
