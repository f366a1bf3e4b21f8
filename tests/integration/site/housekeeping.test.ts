import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { referencesIn } from '@/lib/db/blob-references';
import { readBlob, readBlobText, storeBlob } from '@/lib/db/blobs';
import { tidy } from '@/lib/operations/housekeeping';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { tempFolder } from '../../support/folders';
import { addLoadedData } from '../../support/server';
import { openServices } from '../../support/services';

const inHours = (hours: number) => new Date(Date.now() + hours * 60 * 60 * 1000);

const databases = [['SQLite', async () => undefined]];
const newDatabase = usePostgres();
if (hasPostgres()) databases.push(['PostgreSQL', newDatabase]);

describe.each(databases)('tidying %s', (_name, newUrl) => {
  async function open() {
    const folder = tempFolder();
    const services = await openServices(folder, {
      DATABASE_URL: await newUrl(),
      NEMO_CACHE_DIR: folder,
    });
    const { db } = services;
    const user = await db.user.create({ data: { username: 'a', name: 'a', email: 'a' } });
    const problem = await db.problem.create({
      data: { slug: 'p', position: 1, difficulty: 'easy', points: 1 },
    });
    const tidyIn = (hours: number, using = db) =>
      tidy({ ...services, db: using }, { now: inHours(hours) });
    return { db, folder, userId: user.id, problemId: problem.id, tidyIn };
  }

  test('deletes a blob a day after the last reference went, wherever references are', async () => {
    const { db, userId, problemId, tidyIn } = await open();
    async function naming(column: string, text: string) {
      const json = JSON.stringify([{ content: { hash: await storeBlob(db, text) } }]);
      return { [column]: json, blobs: referencesIn(json) };
    }
    for (let number = 1; number <= 25; number++) {
      await db.problemVersion.create({
        data: {
          problemId,
          number,
          rules: '{}',
          digest: '',
          ...(await naming('programs', `program ${number}`)),
        },
      });
    }
    await db.testBatch.create({
      data: { problemId, basis: '', ...(await naming('tests', 'batch')), createdAt: inHours(100) },
    });
    await db.job.create({
      data: { kind: 'run', priority: 1, turn: 1, needs: '', ...(await naming('payload', 'job')) },
    });
    const sourceHash = await storeBlob(db, 'source');
    await db.submission.create({ data: { userId, problemId, language: 'c', sourceHash } });
    await storeBlob(db, randomBytes(600_000));

    const counts = async () => [await db.blob.count(), await db.blobChunk.count()];
    await tidyIn(0);
    await tidyIn(23);
    expect(await counts()).toEqual([29, 30]);
    await db.submission.deleteMany();
    await tidyIn(25);
    expect(await counts()).toEqual([28, 28]);
    expect(await readBlobText(db, sourceHash)).toBe('source');
    await tidyIn(50);
    expect(await counts()).toEqual([27, 27]);
  });

  test('keeps an old blob that is stored again just before its deletion', async () => {
    const { db, tidyIn } = await open();
    const content = randomBytes(600_000);
    const hash = await storeBlob(db, content);
    await tidyIn(-48);
    let storedAgain = 0;
    const racing = new Proxy(db, {
      get: (target, key) =>
        key === '$transaction'
          ? (work) => storeBlob(db, content).then(() => (storedAgain++, db.$transaction(work)))
          : target[key],
    });
    await tidyIn(0, racing);
    expect(storedAgain).toBe(1);
    expect((await readBlob(db, hash)).equals(content)).toBe(true);
  });

  test('keeps a blob that comes into use just before its deletion', async () => {
    const { db, problemId, tidyIn } = await open();
    const inputHash = await storeBlob(db, 'input');
    await tidyIn(-48);
    const use = () => db.suggestedTest.create({ data: { problemId, inputHash } });
    const racing = new Proxy(db, {
      get: (target, key) =>
        key === '$transaction' ? (work) => use().then(() => db.$transaction(work)) : target[key],
    });
    await tidyIn(0, racing);
    expect(await db.suggestedTest.count()).toBe(1);
    expect(await readBlobText(db, inputHash)).toBe('input');
  });

  test('keeps what a table refers to that it has never heard of', async () => {
    const { db, tidyIn } = await open();
    const hash = await storeBlob(db, 'new');
    await storeBlob(db, 'unused');
    await db.$executeRaw`CREATE TABLE "Novelty" ("content" TEXT REFERENCES "Blob" ("hash"))`;
    await db.$executeRaw`INSERT INTO "Novelty" VALUES (${hash})`;
    for (const hours of [0, 25]) await tidyIn(hours);
    expect(await db.blob.findMany()).toMatchObject([{ hash, unusedSince: null }]);
  });

  test('deletes stale chunks, sessions, batches and uploads, and no fresh ones', async () => {
    const { db, folder, userId, problemId, tidyIn } = await open();
    const uploads = path.join(folder, 'uploads');
    mkdirSync(uploads);
    for (const [id, time] of Object.entries({ stale: inHours(-25), fresh: inHours(1) })) {
      await db.blobChunk.create({
        data: { hash: id, position: 0, deflated: new Uint8Array(1), writtenAt: time },
      });
      await db.session.create({ data: { id, token: id, userId, expiresAt: time } });
      await db.testBatch.create({
        data: { id, problemId, basis: '', tests: '[]', createdAt: time },
      });
      writeFileSync(path.join(uploads, id), '');
      utimesSync(path.join(uploads, id), time, time);
    }
    await tidyIn(0);
    expect(await db.blobChunk.findMany()).toMatchObject([{ hash: 'fresh' }]);
    expect(await db.session.findMany()).toMatchObject([{ id: 'fresh' }]);
    expect(await db.testBatch.findMany()).toMatchObject([{ id: 'fresh' }]);
    expect(readdirSync(uploads)).toEqual(['fresh']);
  });
});

test('the built-in problems lose no test and no program', async () => {
  const folder = addLoadedData(tempFolder());
  const services = await openServices(folder, { NEMO_CACHE_DIR: folder });
  const before = await services.db.blob.count();
  for (const hours of [0, 25]) await tidy(services, { now: inHours(hours) });
  expect(before).toBeGreaterThan(100);
  expect(await services.db.blob.count()).toBe(before);
});
