// No hash is stored without its reference. `startServer` looks for one in each test server that stops.
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { referencesIn } from '@/lib/db/blob-references';
import { storeBlob } from '@/lib/db/blobs';
import { openSqlite } from '@/lib/db/open-sqlite';
import { findUnreferencedHashes } from '../../support/blob-references';
import { tempFolder } from '../../support/folders';

async function open() {
  const file = path.join(tempFolder(), 'test.db');
  const db = await openSqlite(file);
  onTestFinished(() => db.$disconnect());
  const { id: problemId } = await db.problem.create({
    data: { slug: 'p', position: 1, difficulty: 'easy', points: 1 },
  });
  return { file, db, batch: { problemId, basis: '' } };
}

test('a column that is named like a hash is a key that keeps its blob, and has an index', async () => {
  const { db } = await open();
  const columns = await db.$queryRaw`
    SELECT t.name || '.' || c.name AS name, k."table" AS target, k.on_delete AS onDelete,
      (SELECT max('yes') FROM pragma_index_list(t.name) i, pragma_index_info(i.name) part
        WHERE part.seqno = 0 AND part.name = c.name) AS indexed_first
    FROM sqlite_schema t JOIN pragma_table_info(t.name) c
    LEFT JOIN pragma_foreign_key_list(t.name) k ON k."from" = c.name
    WHERE t.type = 'table' AND t.name NOT IN ('Blob', 'BlobChunk')
      AND (c.name LIKE '%hash' OR k."table" = 'Blob')`;
  expect(columns.map(({ name }) => name)).toContain('Submission.sourceHash');
  for (const { name, ...key } of columns)
    expect(key, name).toEqual({ target: 'Blob', onDelete: 'RESTRICT', indexed_first: 'yes' });
});

test('a hash without its reference is found in any column, whoever else refers to it', async () => {
  const { file, db, batch } = await open();
  const tests = JSON.stringify([{ inputHash: await storeBlob(db, 'input') }]);
  await db.testBatch.create({ data: { ...batch, tests, blobs: referencesIn(tests) } });
  expect(await findUnreferencedHashes(file)).toEqual([]);

  await db.testBatch.create({ data: { ...batch, tests } });
  await db.siteSetting.create({ data: { key: 'logo', value: tests } });
  expect((await findUnreferencedHashes(file)).sort()).toEqual([
    'SiteSetting.value',
    'TestBatch.tests',
  ]);
});

test('a hash that names no blob cannot be stored, and a text that looks like one is text', async () => {
  const { db, batch } = await open();
  const create = (tests) =>
    db.testBatch.create({ data: { ...batch, tests, blobs: referencesIn(tests) } });
  const named = JSON.stringify([{ hash: 'a'.repeat(64) }]);
  await expect(create(named)).rejects.toMatchObject({ code: 'P2003' });
  await create(JSON.stringify([{ text: named, name: 'a'.repeat(64), dimensions: { hash: 3 } }]));
  expect(await db.testBatch.count()).toBe(1);
});
