// A SQLite file as such, without Prisma.
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type Client, createClient } from '@libsql/client';

export function sqliteFileIn(dataDir: string): string {
  return path.join(dataDir, 'nemo-judge.db');
}

/**
 * SQLite before 3.51.3 can lose a commit that resets the write-ahead log just as another connection
 * begins a checkpoint. Only a log that is wholly checkpointed is ever reset, and an automatic
 * checkpoint follows its own connection's commit, which no other can have checkpointed if it alone
 * makes them. So every connection but the site's runs this.
 */
export const NEVER_CHECKPOINT = 'PRAGMA wal_autocheckpoint = 0';

/** libsql keeps a closed file open until the last of its statements has been collected. */
async function collectStatements(): Promise<void> {
  setFlagsFromString('--expose-gc');
  await nextTurn();
  (runInNewContext('gc') as () => void)();
  await nextTurn();
}

export function connectTo(file: string): Client {
  return createClient({ url: pathToFileURL(file).href, timeout: 5000 });
}

/**
 * The file is closed when this ends, so that Windows lets it be renamed or deleted. That costs a
 * garbage collection.
 */
export async function withSqlite<Result>(
  file: string,
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  const client = connectTo(file);
  try {
    return await use(client);
  } finally {
    client.close();
    await collectStatements();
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
