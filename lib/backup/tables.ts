// The shape of the data is read from SQLite's catalogue, so a new table needs no code here.
import type { Client } from '@libsql/client';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function columnList({ columns }: Table): string {
  return columns.map(({ name }) => quoted(name)).join(', ');
}

/** How many to hold in memory at once. */
export function rowsAtOnce({ columns }: Table): number {
  return columns.some(({ type }) => type === 'BLOB') ? 32 : 200;
}

/** With numbered placeholders, which are `$1` in PostgreSQL and `?1` in SQLite. */
export function insertRows(table: Table, rowCount: number, sign: '$' | '?'): string {
  const { name, columns } = table;
  const tuples = Array.from({ length: rowCount }, (_, row) =>
    columns.map((_column, index) => `${sign}${row * columns.length + index + 1}`).join(','),
  );
  return `INSERT INTO ${quoted(name)} (${columnList(table)}) VALUES (${tuples.join('),(')})`;
}

export async function tablesOf(sqlite: Client): Promise<Table[]> {
  const { rows } = await sqlite.execute(`SELECT name FROM sqlite_schema
    WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name != '_prisma_migrations'`);
  return Promise.all(
    rows.map(async ({ name }) => {
      const { rows: columns } = await sqlite.execute(
        'SELECT name, type FROM pragma_table_info(?)',
        [name],
      );
      return {
        name: name as string,
        columns: columns as unknown as Table['columns'],
      };
    }),
  );
}
