// Every use of a blob is a foreign key, so the database refuses to delete one that is in use.
import type { Queries } from './database';

/** `hash`, `inputHash` and the like. */
const HASH_FIELD = /^hash$|Hash$/;

/**
 * The rows that keep the blobs that a column of JSON names. They are created with their owner:
 * `data: { tests: json, blobs: referencesIn(json) }`. A hash that names no blob is refused.
 */
export function referencesIn(json: string): { createMany: { data: { hash: string }[] } } {
  const hashes = new Set<string>();
  JSON.parse(json, (field, value: unknown) => {
    if (typeof value === 'string' && HASH_FIELD.test(field)) hashes.add(value);
    return value;
  });
  return { createMany: { data: [...hashes].map((hash) => ({ hash })) } };
}

export interface BlobKey {
  table: string;
  column: string;
}

const FIND_KEYS = {
  sqlite: `SELECT t."name" AS "table", k."from" AS "column"
    FROM sqlite_schema t, pragma_foreign_key_list(t."name") k
    WHERE t."type" = 'table' AND k."table" = 'Blob'`,
  postgres: `SELECT t.relname::text AS "table", c.attname::text AS "column"
    FROM pg_constraint k
    JOIN pg_class t ON t.oid = k.conrelid
    JOIN pg_attribute c ON c.attrelid = k.conrelid AND c.attnum = k.conkey[1]
    WHERE k.contype = 'f' AND k.confrelid = '"Blob"'::regclass`,
};

export type Dialect = keyof typeof FIND_KEYS;

/** The columns that refer to blobs, as the database itself knows them. */
export function findBlobKeys(db: Queries, dialect: Dialect): Promise<BlobKey[]> {
  return db.$queryRawUnsafe<BlobKey[]>(FIND_KEYS[dialect]);
}
