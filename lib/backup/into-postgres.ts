import type { Client, Value } from '@libsql/client';
import type pg from 'pg';
import { assetPath } from '@/judge/host/assets';
import { connectToPostgres, migratePostgres } from '../db/open-postgres';
import { withSqlite } from '../db/sqlite-file';
import { hasTable, sequenceOf } from './from-postgres';
import { columnList, insertRows, quoted, rowsAtOnce, type Table, tablesOf } from './tables';

/** PostgreSQL reads SQLite's times and booleans as they are, but its text cannot hold a NUL. */
function toParameter(value: Value): unknown {
  if (value instanceof ArrayBuffer) return Buffer.from(value);
  return typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value;
}

async function copyRows(sqlite: Client, postgres: pg.Client, table: Table): Promise<void> {
  const select = `SELECT rowid, ${columnList(table)} FROM ${quoted(table.name)}
    WHERE rowid > ? ORDER BY rowid LIMIT ${rowsAtOnce(table)}`;
  for (let last: Value = Number.MIN_SAFE_INTEGER; ;) {
    const rows: Value[][] = (await sqlite.execute(select, [last])).rows.map((row) =>
      Array.from(row),
    );
    if (rows.length === 0) return;
    await postgres.query(
      insertRows(table, rows.length, '$'),
      rows.flatMap((row) => row.slice(1).map(toParameter)),
    );
    [last] = rows[rows.length - 1];
  }
}

async function copyCounter(sqlite: Client, postgres: pg.Client, table: Table): Promise<void> {
  const sequence = await sequenceOf(postgres, table);
  if (!sequence) return;
  const { rows } = await sqlite.execute('SELECT seq FROM sqlite_sequence WHERE name = ?', [
    table.name,
  ]);
  // Unlike setval, this is undone with the transaction.
  await postgres.query(
    `ALTER SEQUENCE ${sequence} RESTART WITH ${Number(rows.at(0)?.seq ?? 0) + 1}`,
  );
}

/** Tables refer to one another in a cycle, so the keys are checked once all are filled. */
async function withoutForeignKeys(
  postgres: pg.Client,
  names: string[],
  fill: () => Promise<void>,
): Promise<void> {
  const { rows: keys } = await postgres.query<Record<'owner' | 'name' | 'rule', string>>(
    `SELECT conrelid::regclass AS owner, conname AS name, pg_get_constraintdef(oid) AS rule
      FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::regclass[])`,
    [names],
  );
  for (const { owner, name } of keys)
    await postgres.query(`ALTER TABLE ${owner} DROP CONSTRAINT ${quoted(name)}`);
  await fill();
  for (const { owner, name, rule } of keys)
    await postgres.query(`ALTER TABLE ${owner} ADD CONSTRAINT ${quoted(name)} ${rule}`);
}

/** Whether any table that the SQLite file has holds a row in PostgreSQL. */
export async function postgresHasData(url: string, file: string): Promise<boolean> {
  const postgres = await connectToPostgres(url);
  try {
    for (const { name } of await withSqlite(file, tablesOf)) {
      if (!(await hasTable(postgres, name))) continue;
      if ((await postgres.query(`SELECT FROM ${quoted(name)} LIMIT 1`)).rowCount) return true;
    }
    return false;
  } finally {
    await postgres.end();
  }
}

/** Replaces all rows with those of an up-to-date SQLite file, in one transaction. */
export async function copyIntoPostgres(file: string, url: string): Promise<void> {
  await migratePostgres(url, assetPath('prisma/postgres-migrations'));
  const postgres = await connectToPostgres(url);
  try {
    await withSqlite(file, async (sqlite) => {
      const tables = await tablesOf(sqlite);
      const names = tables.map(({ name }) => quoted(name));
      await postgres.query(`BEGIN; TRUNCATE ${names.join(', ')}`);
      await withoutForeignKeys(postgres, names, async () => {
        for (const table of tables) {
          await copyRows(sqlite, postgres, table);
          await copyCounter(sqlite, postgres, table);
        }
      });
      await postgres.query(`ANALYZE ${names.join(', ')}; COMMIT`);
    });
  } finally {
    await postgres.end();
  }
}
