import type { Prisma, PrismaClient } from './generated/client';

export type Database = PrismaClient;

/** The database or an open transaction. Inside a transaction, using the database itself stalls. */
export type Queries = Prisma.TransactionClient;

/** Changes that are worked out, and wait for a short transaction. */
export type Write<Result = void> = (transaction: Queries) => Promise<Result>;

export function isUniqueViolation(error: unknown): boolean {
  return (error as { code?: unknown } | null)?.code === 'P2002';
}

export function isForeignKeyViolation(error: unknown): boolean {
  return (error as { code?: unknown } | null)?.code === 'P2003';
}

/** Transactions wait for one another, and on a busy host that can take a while. */
export const TRANSACTION_OPTIONS = { maxWait: 30_000, timeout: 30_000 };

/** For messages, with no password. */
export function describePostgres(url: string): string {
  const { host, pathname } = new URL(url);
  return `PostgreSQL at ${host}${pathname}`;
}
