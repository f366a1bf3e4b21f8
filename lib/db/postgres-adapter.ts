import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlQuery, SqlQueryable } from '@prisma/driver-adapter-utils';
import pLimit from 'p-limit';

/** The keys of this product's advisory locks. */
export const LOCKS = {
  transaction: 2630_001,
  migration: 2630_002,
  server: 2630_003,
  leader: 2630_004,
};

type Send = <Result>(
  query: SqlQuery,
  next: (query: SqlQuery) => Promise<Result>,
) => Promise<Result>;

function intercept<Queryable extends SqlQueryable>(queryable: Queryable, send: Send): Queryable {
  const queryRaw = queryable.queryRaw.bind(queryable);
  const executeRaw = queryable.executeRaw.bind(queryable);
  queryable.queryRaw = (query) => send(query, queryRaw);
  queryable.executeRaw = (query) => send(query, executeRaw);
  return queryable;
}

/** PostgreSQL's text cannot hold a NUL, and a request that has one must not become an error of ours. */
function withoutNul<Queryable extends SqlQueryable>(queryable: Queryable): Queryable {
  const clean = (value: unknown) =>
    typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value;
  return intercept(queryable, (query, next) => next({ ...query, args: query.args.map(clean) }));
}

/** Prisma loads relations side by side, which the driver deprecates on one connection. */
function oneAtATime<Queryable extends SqlQueryable>(queryable: Queryable): Queryable {
  const inTurn = pLimit(1);
  return intercept(queryable, (query, next) => inTurn(next, query));
}

/**
 * Prisma's PostgreSQL adapter, in which transactions take turns as they do in SQLite. They are all
 * short, and so the site's logic is right on both with no row locks or retries. A transaction that
 * names an isolation level, as a backup's does, takes no turn.
 */
export class SerialPg extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = withoutNul(await super.connect());
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = oneAtATime(withoutNul(await start(isolationLevel)));
      if (isolationLevel) return transaction;
      const run = (sql: string) => transaction.executeRaw({ sql, args: [], argTypes: [] });
      try {
        await run(`SELECT pg_advisory_xact_lock(${LOCKS.transaction})`);
        return transaction;
      } catch (error) {
        await run('ROLLBACK').catch(() => {});
        await transaction.rollback();
        throw error;
      }
    };
    return adapter;
  }
}
