import type { Client, Config, InStatement, ResultSet, Transaction } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';

/** The part of a libsql transaction that Prisma uses. */
type PrismaTransaction = Pick<Transaction, 'execute' | 'commit' | 'rollback'>;

function isBusy(error: unknown): boolean {
  return /^SQLITE_BUSY/.test(String((error as { code?: unknown }).code));
}

/**
 * Prisma's libsql adapter, without two ways of losing writes.
 *
 * A statement that meets SQLITE_BUSY is never reset, and holds its connection in a transaction, so
 * later writes report success and never commit: such a connection is replaced. And a deferred BEGIN
 * fails when another process writes between its read and its write, so ours takes the lock at once.
 */
export class DurableLibSql extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = super.createClient(config);
    const executeOnce = client.execute.bind(client);

    async function execute(statement: InStatement): Promise<ResultSet> {
      try {
        return await executeOnce(statement);
      } catch (error) {
        if (isBusy(error)) await Promise.resolve(client.reconnect());
        throw error;
      }
    }

    async function end(statement: 'COMMIT' | 'ROLLBACK'): Promise<void> {
      try {
        await executeOnce(statement);
      } catch (error) {
        await Promise.resolve(client.reconnect());
        throw error;
      }
    }

    // Prisma runs nothing else on the connection until the transaction has ended.
    async function transaction(): Promise<PrismaTransaction> {
      await execute('BEGIN IMMEDIATE');
      return { execute, commit: () => end('COMMIT'), rollback: () => end('ROLLBACK') };
    }

    return Object.assign(client, { execute, transaction });
  }
}
