import type { Client } from '@libsql/client';
import { quoted, tablesOf } from '@/lib/backup/tables';
import { withSqlite } from '@/lib/db/sqlite-file';

async function foreignKeysIn(client: Client) {
  const { rows } = await client.execute(`
    SELECT t.name AS owner, k."from" AS "column", k."table" AS target, k."to" AS key
    FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'`);
  return rows as unknown as Record<'owner' | 'column' | 'target' | 'key', string>[];
}

/**
 * The columns of a SQLite file in which some row names a blob that a sweep could delete: the column
 * is no foreign key, and no row that belongs to that row refers to the blob.
 */
export function findUnreferencedHashes(file: string) {
  return withSqlite(file, async (client) => {
    const select = async (table: string) =>
      (await client.execute(`SELECT * FROM ${quoted(table)}`)).rows;
    const blobs = new Set((await select('Blob')).map(({ hash }) => hash));
    const keys = await foreignKeysIn(client);
    const blobKeys = keys.filter(({ target }) => target === 'Blob');
    const faults = new Set<string>();
    for (const { name, columns } of await tablesOf(client)) {
      if (name === 'Blob' || name === 'BlobChunk') continue;
      const references = new Set<string>();
      const links = keys.filter(({ owner, target }) => target === name && owner.endsWith('Blob'));
      for (const { owner, column } of links)
        for (const link of await select(owner)) references.add(`${link[column]} ${link.hash}`);
      const unkeyed = columns.filter(
        (each) => !blobKeys.some(({ owner, column }) => owner === name && column === each.name),
      );
      for (const row of await select(name)) {
        for (const column of unkeyed) {
          for (const [hash] of `${row[column.name]}`.matchAll(/[\da-f]{64}/g)) {
            if (blobs.has(hash) && !references.has(`${row[links[0]?.key]} ${hash}`))
              faults.add(`${name}.${column.name}`);
          }
        }
      }
    }
    return [...faults];
  });
}
