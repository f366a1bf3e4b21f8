// A database and a package of each release, which every later version must open whole.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '@/lib/backup/restore';
import { sqliteFileIn } from '@/lib/db/sqlite-file';
import { tidy } from '@/lib/operations/housekeeping';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { ROOT } from '../../support/cli';
import { tempFolder } from '../../support/folders';
import { serveFolder, startServer } from '../../support/server';
import { openServices } from '../../support/services';
import { expectSmallSite, PUPIL, rowsIn } from '../../support/small-site';

const FOLDER = path.join(ROOT, 'tests/fixtures/releases');
const RELEASES = readdirSync(FOLDER).flatMap((name) => /^(.+)\.db\.gz$/.exec(name)?.[1] ?? []);

const WITH_PACKAGE = RELEASES.filter((release) => existsSync(path.join(FOLDER, `${release}.zip`)));

const newDatabase = usePostgres();

/** Deletes all that nothing refers to, and returns the hashes of what is left. */
async function sweep(folder: string, DATABASE_URL?: string) {
  const services = await openServices(folder, { DATABASE_URL, NEMO_CACHE_DIR: folder });
  for (const days of [0, 2])
    await tidy(services, { now: new Date(Date.now() + days * 86_400_000) });
  const blobs = await services.db.blob.findMany({ orderBy: { hash: 'asc' } });
  await services.close();
  return blobs.map(({ hash }) => hash);
}

function expectedOf(release: string) {
  return JSON.parse(readFileSync(path.join(FOLDER, `${release}.json`), 'utf8'));
}

function unpack(release: string, file: string) {
  writeFileSync(file, gunzipSync(readFileSync(path.join(FOLDER, `${release}.db.gz`))));
  return expectedOf(release);
}

test.each(RELEASES)('the data of %s is all there after an upgrade and a sweep', async (release) => {
  const folder = tempFolder();
  mkdirSync(path.join(folder, 'data'));
  const expected = unpack(release, sqliteFileIn(path.join(folder, 'data')));
  await sweep(folder);
  const server = await serveFolder(folder, { NEMO_LANGUAGES: 'python' });
  onTestFinished(() => server.stop());
  await expectSmallSite(server, expected);
  if (!(PUPIL in expected.replies)) return;
  const board = JSON.stringify(await server.stranger.get('/leaderboard'));
  expect([board.includes('네모'), board.includes(PUPIL)]).toEqual([true, false]);
});

test.each(RELEASES)('a backup of %s is restored with every row', async (release) => {
  const backup = path.join(tempFolder(), 'backup.db');
  const { rowCounts } = unpack(release, backup);
  const dataDir = tempFolder();
  await restoreBackup({ dataDir, databaseUrl: undefined }, backup);
  const counts = Object.entries(await rowsIn(sqliteFileIn(dataDir))).map(([table, rows]) => [
    table,
    rows.length,
  ]);
  // The secret moves to its file.
  expect(Object.fromEntries(counts)).toMatchObject({ ...rowCounts, Secret: 0 });
});

test.each(hasPostgres() ? ['SQLite', 'PostgreSQL'] : ['SQLite'])(
  'a sweep of a backup of format-1 that is restored into %s keeps just what its rows name',
  async (database) => {
    const folder = tempFolder();
    const [backup, dataDir] = [path.join(folder, 'backup.db'), path.join(folder, 'data')];
    unpack('format-1', backup);
    mkdirSync(dataDir);
    const databaseUrl = database === 'SQLite' ? undefined : await newDatabase();
    await restoreBackup({ dataDir, databaseUrl }, backup);

    const { Blob: blobs, BlobChunk: _chunks, ...others } = await rowsIn(backup);
    const hashes = blobs.map((row) => JSON.parse(row).hash);
    const named = hashes.filter((hash) => JSON.stringify(others).includes(hash));
    expect(named.some((hash) => others.ProblemVersion.join().includes(hash))).toBe(true);
    expect(await sweep(folder, databaseUrl)).toEqual(named.sort());
  },
);

test.each(WITH_PACKAGE)('a package that %s exported is imported whole', async (release) => {
  const { slug, replies } = expectedOf(release);
  const server = await startServer({ NEMO_LANGUAGES: 'python' });
  onTestFinished(() => server.stop());
  const admin = await server.admin();
  const zip = readFileSync(path.join(FOLDER, `${release}.zip`));
  expect(await admin.upload('/problems/import', `${slug}.zip`, zip)).toMatchObject({
    body: { slug, warnings: [] },
  });
  const was = (part) => replies.admin[`/problems/${slug}/${part}`];
  const now = (part) => admin.get(`/problems/${slug}/${part}`);
  const { texts, rules, programs, points, images } = was('definition');
  // The statement's file ends with a line break.
  const asFiles = texts.map((text) => ({ ...text, statement: `${text.statement}\n` }));
  expect(await now('definition')).toMatchObject({
    texts: asFiles,
    rules,
    programs,
    points,
    images,
  });
  expect((await now('tests')).items).toMatchObject(
    was('tests').items.map(({ id: _id, ...kept }) => kept),
  );
});
