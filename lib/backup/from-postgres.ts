import type { Client, InValue } from '@libsql/client';
import type pg from 'pg';
import { assetPath } from '@/judge/host/assets';
import { SetupError } from '@/judge/host/setup-error';
import { describePostgres } from '../db/database';
import { migrate } from '../db/migrate';
import { pendingMigrations } from '../db/migration-files';
import { connectToPostgres } from '../db/open-postgres';
import { withSqlite } from '../db/sqlite-file';
import { insertRows, quoted, rowsAtOnce, type Table, tablesOf } from './tables';

/** As Prisma writes times in SQLite, where they are compared as text. */
const TIME_FORMAT = `'YYYY-MM-DD"T"HH24:MI:SS.MS"+00:00"'`;

export async function hasTable(postgres: pg.Client, name: string): Promise<boolean> {
  const { rowCount } = await postgres.query('SELECT WHERE to_regclass($1) IS NOT NULL', [
    quoted(name),
  ]);
  return rowCount === 1;
}

/** The counter that gives a table its ids, if it has one. It must never give an id twice. */
export async function sequenceOf(postgres: pg.Client, { name }: Table): Promise<string | null> {
  const { rows } = await postgres.query<{ sequence: string | null }>(
    `SELECT max(pg_get_serial_sequence($1::text, attname)) AS sequence
      FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped`,
    [quoted(name)],
  );
  return rows[0].sequence;
}

async function latestMigration(postgres: pg.Client, shownAs: string): Promise<string> {
  if (!(await hasTable(postgres, '_prisma_migrations')))
    throw new SetupError(`There is nothing to back up in ${shownAs}.`);
  const { rows } = await postgres.query<{ name: string }>(
    'SELECT "migration_name" AS name FROM "_prisma_migrations"',
  );
  const applied = rows.map(({ name }) => name).sort();
  // Refuses a newer database, whose tables this version does not know.
  pendingMigrations(assetPath('prisma/postgres-migrations'), applied, shownAs);
  return applied[applied.length - 1];
}

async function copyRows(postgres: pg.Client, sqlite: Client, table: Table): Promise<void> {
  const values = table.columns.map(({ name, type }) =>
    type === 'DATETIME' ? `to_char(${quoted(name)}, ${TIME_FORMAT})` : quoted(name),
  );
  // A migration may have put rows in it.
  await sqlite.execute(`DELETE FROM ${quoted(table.name)}`);
  await postgres.query(
    `DECLARE reading NO SCROLL CURSOR FOR SELECT ${values.join(', ')} FROM ${quoted(table.name)}`,
  );
  for (;;) {
    const { rows } = await postgres.query<InValue[]>({
      text: `FETCH ${rowsAtOnce(table)} FROM reading`,
      rowMode: 'array',
    });
    if (rows.length === 0) break;
    await sqlite.execute(insertRows(table, rows.length, '?'), rows.flat());
  }
  await postgres.query('CLOSE reading');
}

async function copyCounter(postgres: pg.Client, sqlite: Client, table: Table): Promise<void> {
  const sequence = await sequenceOf(postgres, table);
  if (!sequence) return;
  const { rows } = await postgres.query<{ last: string }>(
    `SELECT last_value - (NOT is_called)::int AS last FROM ${sequence}`,
  );
  await sqlite.execute('DELETE FROM sqlite_sequence WHERE name = ?', [table.name]);
  await sqlite.execute('INSERT INTO sqlite_sequence VALUES (?, ?)', [
    table.name,
    BigInt(rows[0].last),
  ]);
}

/** Copies one moment of the database into a new SQLite file of the same version. Writers do not wait. */
export async function copyFromPostgres(url: string, file: string): Promise<void> {
  const postgres = await connectToPostgres(url);
  try {
    await postgres.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    // A change of the schema has the same name in both histories.
    const upTo = await latestMigration(postgres, describePostgres(url));
    await migrate(file, assetPath('prisma/migrations'), { upTo });
    await withSqlite(file, async (sqlite) => {
      // Tables refer to one another in a cycle, so no order of them would satisfy the keys.
      await sqlite.executeMultiple('PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF');
      for (const table of await tablesOf(sqlite)) {
        await copyRows(postgres, sqlite, table);
        await copyCounter(postgres, sqlite, table);
      }
    });
  } finally {
    await postgres.end();
  }
}
