import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { backUpIfDue } from '@/bin/server/chores';
import { restoreBackup } from '@/lib/backup/restore';
import { seal } from '@/lib/backup/seal';
import { writeBackup } from '@/lib/backup/write';
import { readBlob, storeBlob } from '@/lib/db/blobs';
import { openPostgres } from '@/lib/db/open-postgres';
import { sqliteFileIn, withSqlite } from '@/lib/db/sqlite-file';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { environmentFor, ROOT, runCli } from '../../support/cli';
import { PASSWORD } from '../../support/client';
import { tempFolder } from '../../support/folders';
import { inFullRun } from '../../support/full-run';
import { serveFolder, type Server, startServer } from '../../support/server';
import { openServices } from '../../support/services';
import { expectSmallSite, fillSmallSite, rowsIn } from '../../support/small-site';

const MIGRATIONS = path.join(ROOT, 'prisma/migrations');
const newDatabase = usePostgres();
const isPostgresHere = hasPostgres();

let original: Server;
let site: Awaited<ReturnType<typeof fillSmallSite>>;
let cookie: string;
let backup: string;

beforeAll(async () => {
  original = await startServer({ NEMO_LANGUAGES: 'python' });
  site = await fillSmallSite(original);
  const signedIn = await original.stranger.send('POST', '/session', {
    username: 'second',
    password: PASSWORD,
  });
  [cookie] = signedIn.headers.getSetCookie()[0].split(';');
  expect(await runCli(['backup', '백업 1.db'], original)).toMatchObject({ exitCode: 0 });
  backup = path.join(original.folder, '백업 1.db');
});
afterAll(() => original.stop());

/** A copy of the backup, changed by some SQL and sealed again. */
async function backupAfter(sql: string) {
  const file = path.join(tempFolder(), 'changed.db');
  cpSync(backup, file);
  await withSqlite(file, (client) => client.executeMultiple(sql));
  await seal(file);
  return file;
}

function addMigration(folder: string, sql: string) {
  mkdirSync(path.join(folder, '99990101000000_later'));
  writeFileSync(path.join(folder, '99990101000000_later/migration.sql'), sql);
}

async function rowsAt(place) {
  const file = path.join(tempFolder(), 'again.db');
  await writeBackup(place, file);
  return rowsIn(file);
}

test('a backup is one private file, and overwrites nothing', async () => {
  expect(readdirSync(original.folder).sort()).toEqual(['data', '백업 1.db']);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(await runCli(['backup', backup], original)).toEqual({
    exitCode: 1,
    output: expect.stringContaining('exists already'),
  });
});

test('a folder with no database gives no backup', async () => {
  const folder = tempFolder();
  expect(await runCli(['backup', 'b.db'], { folder })).toEqual({
    exitCode: 1,
    output: expect.stringContaining('nothing to back up'),
  });
  expect(readdirSync(folder)).toEqual(['data']);
});

const databases = [['SQLite', async () => undefined]];
if (isPostgresHere) databases.push(...inFullRun(['PostgreSQL', newDatabase]));

describe.each(databases)('restoring into %s', (_name, newUrl) => {
  const emptyPlace = async () => ({ dataDir: tempFolder(), databaseUrl: await newUrl() });

  test('brings back the site with its sessions, and is refused while that runs', async () => {
    const options = {
      folder: tempFolder(),
      env: { DATABASE_URL: await newUrl(), NEMO_LANGUAGES: 'python' },
    };
    expect(await runCli(['restore', backup], options)).toMatchObject({ exitCode: 0 });
    const server = await serveFolder(options.folder, options.env);
    onTestFinished(() => server.stop());
    expect((await server.stranger.with({ cookie }).get('/submissions')).items).toHaveLength(1);
    expect((await expectSmallSite(server, site)).id).toBe(4);

    expect(await runCli(['restore', '--force', backup], options)).toEqual({
      exitCode: 1,
      output: expect.stringContaining('Stop it, then restore'),
    });
    expect(await runCli(['backup', 'live.db'], options)).toMatchObject({ exitCode: 0 });
    expect((await rowsIn(path.join(options.folder, 'live.db'))).Submission).toHaveLength(4);
  });

  test('and backing up again keeps every row and counter', async () => {
    const many = await backupAfter(`
      WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450)
        INSERT INTO "SiteSetting" SELECT 'key' || i, i FROM n;
      UPDATE sqlite_sequence SET seq = 40 WHERE name = 'Submission'`);
    const place = await emptyPlace();
    await restoreBackup(place, many);
    const again = path.join(tempFolder(), 'again.db');
    await writeBackup(place, again);
    expect(await rowsIn(again)).toEqual(await rowsIn(many));
    const { rows } = await withSqlite(again, (client) =>
      client.execute(`SELECT seq FROM sqlite_sequence WHERE name = 'Submission'`),
    );
    expect(rows).toEqual([{ seq: 40 }]);
  });

  test('replaces data only when told to, and then keeps a backup of it', async () => {
    const place = await emptyPlace();
    await restoreBackup(place, backup);
    const other = await backupAfter('DELETE FROM "Draft"');
    await expect(restoreBackup(place, other)).rejects.toThrow('add --force');
    expect((await rowsAt(place)).Draft).toHaveLength(3);
    const kept = await restoreBackup(place, other, { force: true });
    expect((await rowsAt(place)).Draft).toEqual([]);
    expect(await rowsIn(kept)).toEqual(await rowsIn(backup));
  });
});

describe.runIf(isPostgresHere)('PostgreSQL', () => {
  test('keeps its old data when a restore fails at the last step', async () => {
    const place = { dataDir: tempFolder(), databaseUrl: await newDatabase() };
    await restoreBackup(place, backup);
    const orphaned = await backupAfter(
      `PRAGMA foreign_keys = OFF; DELETE FROM "User" WHERE name = 'second'`,
    );
    await expect(restoreBackup(place, orphaned, { force: true })).rejects.toThrow('foreign key');
    expect(await rowsAt(place)).toEqual(await rowsIn(backup));
  });

  test('is backed up as of one moment, while it is written to', async () => {
    const place = { dataDir: tempFolder(), databaseUrl: await newDatabase() };
    const db = await openPostgres(place.databaseUrl);
    onTestFinished(() => db.$disconnect());
    const large = randomBytes(1_200_000);
    const hash = await storeBlob(db, large);
    let isDone = false;
    const file = path.join(tempFolder(), 'live.db');
    async function writePairs() {
      for (let step = 0; !isDone; step++) {
        await db.$transaction([
          db.siteSetting.create({ data: { key: `${step}`, value: '0' } }),
          db.jobAnswer.create({ data: { id: `${step}`, result: '0' } }),
        ]);
      }
    }
    await Promise.all([writePairs(), writeBackup(place, file).finally(() => (isDone = true))]);

    const folder = tempFolder();
    mkdirSync(path.join(folder, 'data'));
    await restoreBackup({ dataDir: path.join(folder, 'data'), databaseUrl: undefined }, file);
    const { db: restored } = await openServices(folder);
    expect(await restored.siteSetting.count()).toBe(await restored.jobAnswer.count());
    expect((await readBlob(restored, hash)).equals(large)).toBe(true);
  });
});

describe('what is restored', () => {
  const emptyPlace = () => ({ dataDir: tempFolder(), databaseUrl: undefined });

  function fileOf(content: Buffer | string) {
    const file = path.join(tempFolder(), 'given.db');
    writeFileSync(file, content);
    return file;
  }

  function withOneLetterChanged() {
    const bytes = readFileSync(backup);
    bytes[bytes.indexOf('Return the largest')]++;
    return fileOf(bytes);
  }

  const fromTheFuture = `INSERT INTO "_prisma_migrations" (id, checksum, migration_name) VALUES ('', '', '99990101000000_later')`;

  test.each([
    ['a missing file', () => 'no-such.db', 'There is no file'],
    ['a folder', tempFolder, 'There is no file'],
    ['an empty file', () => fileOf(''), 'is not a backup'],
    ['a live database', () => sqliteFileIn(path.join(original.folder, 'data')), 'is not a backup'],
    ['half a backup', () => fileOf(readFileSync(backup).subarray(0, 200_000)), 'is damaged'],
    ['a backup with one letter changed', withOneLetterChanged, 'is damaged'],
    ['a newer backup', () => backupAfter(fromTheFuture), 'changed.db comes from a newer'],
  ])('is never %s', async (_what, given, message) => {
    const place = emptyPlace();
    await restoreBackup(place, backup);
    await expect(restoreBackup(place, await given(), { force: true })).rejects.toThrow(message);
    expect(await rowsAt(place)).toEqual(await rowsIn(backup));
    expect(readdirSync(place.dataDir).filter((name) => name.startsWith('.'))).toEqual([]);
  });

  test('is migrated if it is older, and the backup stays as it was', async () => {
    const migrationsFolder = tempFolder();
    cpSync(MIGRATIONS, migrationsFolder, { recursive: true });
    addMigration(migrationsFolder, 'CREATE TABLE "Later" AS SELECT name FROM "User"');
    const before = readFileSync(backup);
    const place = emptyPlace();
    await restoreBackup(place, backup, { migrationsFolder });
    expect((await rowsAt(place)).Later).toHaveLength(4);
    expect(readFileSync(backup).equals(before)).toBe(true);
  });

  test('takes the place of a damaged database, which is kept', async () => {
    const place = emptyPlace();
    writeFileSync(sqliteFileIn(place.dataDir), 'ruins '.repeat(1000));
    await expect(restoreBackup(place, backup)).rejects.toThrow('add --force');
    const kept = await restoreBackup(place, backup, { force: true });
    expect(readFileSync(kept, 'utf8')).toBe('ruins '.repeat(1000));
    expect(await rowsAt(place)).toEqual(await rowsIn(backup));
  });
});

describe('unasked', () => {
  test('one backup is made a day, and the latest are kept', async () => {
    const folder = tempFolder();
    const services = await openServices(folder, { NEMO_BACKUPS_KEPT: '2' });
    const backups = path.join(folder, 'data/backups');
    mkdirSync(backups);
    const old = ['daily-2020-01-01-exam.db', 'daily-2020-01-02.db', 'daily-2020-01-03.db'];
    for (const name of old) writeFileSync(path.join(backups, name), '');
    await services.db.siteSetting.create({ data: { key: 'before', value: '0' } });
    await backUpIfDue(services, new AbortController().signal);
    await services.db.siteSetting.create({ data: { key: 'after', value: '0' } });
    await backUpIfDue(services, new AbortController().signal);

    const names = readdirSync(backups).sort();
    expect(names).toEqual([old[0], old[2], expect.stringMatching(/^daily-[\d-]{10}\.db$/)]);
    expect((await rowsIn(path.join(backups, names[2]))).SiteSetting).toEqual([
      expect.stringContaining('before'),
    ]);
  });

  test('a database is backed up before it is migrated, and left alone if that fails', async () => {
    // A later version: this build, with one more migration.
    const later = tempFolder();
    for (const part of ['dist', 'prisma', 'package.json'])
      cpSync(path.join(ROOT, part), path.join(later, part), { recursive: true });
    symlinkSync(path.join(ROOT, 'node_modules'), path.join(later, 'node_modules'));
    addMigration(path.join(later, 'prisma/migrations'), 'DELETE FROM "Draft"');
    const dataDir = path.join(later, 'data');
    mkdirSync(dataDir);
    await restoreBackup({ dataDir, databaseUrl: undefined }, backup);
    const open = () =>
      promisify(execFile)(process.execPath, ['dist/cli.js', 'user', 'promote', 'second'], {
        cwd: later,
        env: environmentFor(later),
      });

    writeFileSync(path.join(dataDir, 'backups'), 'in the way');
    await expect(open()).rejects.toThrow('could not be backed up first');
    expect((await rowsIn(sqliteFileIn(dataDir))).Draft).toHaveLength(3);

    rmSync(path.join(dataDir, 'backups'));
    await open();
    expect((await rowsIn(sqliteFileIn(dataDir))).Draft).toEqual([]);
    expect(await rowsIn(path.join(dataDir, 'backups/before-upgrade-99990101000000.db'))).toEqual(
      await rowsIn(backup),
    );
  });
});
