// A SQLite file as such, without Prisma.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Client, createClient } from '@libsql/client';

export function sqliteFileIn(dataDir: string): string {
  return path.join(dataDir, 'nemo-judge.db');
}

export async function withSqlite<Result>(
  file: string,
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  const client = createClient({ url: pathToFileURL(file).href, timeout: 5000 });
  try {
    return await use(client);
  } finally {
    client.close();
  }
}

/** Moves what the write-ahead log holds into the file itself, which then stands alone. */
export async function checkpoint(client: Client): Promise<void> {
  const { rows } = await client.execute('PRAGMA wal_checkpoint(TRUNCATE)');
  if (rows[0].busy) throw new Error('another program is using the database');
}

export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(String((error as { code?: unknown }).code));
}
