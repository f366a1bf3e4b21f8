import type { Prisma, PrismaClient } from './generated/client';

export type Database = PrismaClient;

/** The database or an open transaction. Inside a transaction, using the database itself stalls. */
export type Queries = Prisma.TransactionClient;

export function isUniqueViolation(error: unknown): boolean {
  return (error as { code?: unknown } | null)?.code === 'P2002';
}
