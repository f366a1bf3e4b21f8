// A database of each release, which every later version must open whole.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '@/lib/backup/restore';
import { sqliteFileIn } from '@/lib/db/sqlite-file';
import { ROOT } from '../../support/cli';
import { tempFolder } from '../../support/folders';
import { serveFolder } from '../../support/server';
import { expectSmallSite, rowsIn } from '../../support/small-site';

const FOLDER = path.join(ROOT, 'tests/fixtures/releases');
const RELEASES = readdirSync(FOLDER).flatMap((name) => /^(.+)\.db\.gz$/.exec(name)?.[1] ?? []);

function unpack(release: string, file: string) {
  writeFileSync(file, gunzipSync(readFileSync(path.join(FOLDER, `${release}.db.gz`))));
  return JSON.parse(readFileSync(path.join(FOLDER, `${release}.json`), 'utf8'));
}

test.each(RELEASES)('the site starts on the data of %s, and all is there', async (release) => {
  const folder = tempFolder();
  mkdirSync(path.join(folder, 'data'));
  const expected = unpack(release, sqliteFileIn(path.join(folder, 'data')));
  const server = await serveFolder(folder, { NEMO_LANGUAGES: 'python' });
  onTestFinished(() => server.stop());
  await expectSmallSite(server, expected);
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
