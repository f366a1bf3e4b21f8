import { existsSync } from 'node:fs';
import { chmod, copyFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { assetPath } from '@/judge/host/assets';
import { SetupError } from '@/judge/host/setup-error';
import { SECRET_NAME, secretFileIn } from '../auth/secret';
import { claimDatabase } from '../db/claim';
import { describePostgres } from '../db/database';
import type { Release } from '../db/file-lock';
import { migrate } from '../db/migrate';
import { checkpoint, isCorruption, sqliteFileIn, withSqlite } from '../db/sqlite-file';
import { automaticBackupFile } from './automatic';
import { moveIntoPlace, withScratch } from './scratch';
import { checkSeal, REMOVE_SEAL } from './seal';
import { quoted, tablesOf } from './tables';
import { type DataPlace, writeBackup } from './write';

/** What differs between the two databases. */
interface Target {
  name: string;
  hasData(): Promise<boolean>;
  /** Returns the file that now holds the data. */
  setAside(label: string): Promise<string>;
  replace(): Promise<void>;
}

async function claimAlone(place: DataPlace): Promise<Release> {
  try {
    // With a Redis, the claim would be one that web processes share.
    return await claimDatabase({ ...place, redisUrl: undefined });
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw new SetupError('Nemo Judge is running on this database. Stop it, then restore.');
  }
}

/** Makes `copy` a checked, up-to-date database. The backup itself is only read. */
async function unpack(file: string, copy: string, migrationsFolder: string): Promise<void> {
  const damaged = new SetupError(`${file} is damaged or incomplete. Try another backup.`);
  if (!(await stat(file).catch(() => null))?.isFile())
    throw new SetupError(`There is no file ${file} that you can read.`);
  const state = await checkSeal(file);
  if (state === 'missing')
    throw new SetupError(`${file} is not a backup of Nemo Judge. The "backup" command makes one.`);
  if (state === 'broken') throw damaged;
  await copyFile(file, copy);
  await chmod(copy, 0o600);
  await withSqlite(copy, async (client) => {
    if ((await client.execute('PRAGMA integrity_check(1)')).rows[0][0] !== 'ok') throw damaged;
    await client.executeMultiple(REMOVE_SEAL);
  }).catch((error: unknown) => {
    throw isCorruption(error) ? damaged : error;
  });
  await migrate(copy, migrationsFolder, { shownAs: file });
}

async function backUp(place: DataPlace, label: string): Promise<string> {
  const file = automaticBackupFile(place, 'before-restore', label);
  await writeBackup(place, file);
  return file;
}

async function sqliteHasData(file: string): Promise<boolean> {
  if (!existsSync(file)) return false;
  return withSqlite(file, async (client) => {
    for (const { name } of await tablesOf(client)) {
      if ((await client.execute(`SELECT 1 FROM ${quoted(name)} LIMIT 1`)).rows.length > 0)
        return true;
    }
    return false;
  });
}

/** Rethrows any error but that of a damaged database, which is the usual reason to restore. */
function unlessCorruption(error: unknown): true {
  if (!isCorruption(error)) throw error;
  return true;
}

function sqliteTarget(place: DataPlace, copy: string): Target {
  const live = sqliteFileIn(place.dataDir);
  const secretFile = secretFileIn(path.dirname(copy));

  async function keepAsItIs(label: string): Promise<string> {
    const file = automaticBackupFile(place, 'damaged', label);
    for (const suffix of ['', '-wal'].filter((each) => existsSync(live + each)))
      await copyFile(live + suffix, file + suffix);
    return file;
  }

  async function replace(): Promise<void> {
    await withSqlite(copy, async (client) => {
      const { rows } = await client.execute(
        'DELETE FROM "Secret" WHERE "name" = ? RETURNING "value"',
        [SECRET_NAME],
      );
      await writeFile(secretFile, (rows.at(0)?.value as string | undefined) ?? '');
      await checkpoint(client);
    });
    // The old log must not be replayed into the new file, nor be lost while the old file stands.
    if (existsSync(live)) await withSqlite(live, checkpoint).catch(unlessCorruption);
    for (const suffix of ['-wal', '-shm']) await rm(live + suffix, { force: true });
    await moveIntoPlace(copy, live);
    await moveIntoPlace(secretFile, secretFileIn(place.dataDir));
  }

  return {
    name: place.dataDir,
    hasData: () => sqliteHasData(live).catch(unlessCorruption),
    setAside: (label) =>
      backUp(place, label).catch((error: unknown) => unlessCorruption(error) && keepAsItIs(label)),
    replace,
  };
}

async function postgresTarget(place: DataPlace, url: string, copy: string): Promise<Target> {
  const { copyIntoPostgres, postgresHasData } = await import('./into-postgres');
  return {
    name: describePostgres(url),
    hasData: () => postgresHasData(url, copy),
    setAside: (label) => backUp(place, label),
    replace: () => copyIntoPostgres(copy, url),
  };
}

/** Replaces everything or nothing. Returns the file that keeps what was replaced, if anything was. */
export async function restoreBackup(
  place: DataPlace,
  file: string,
  { force = false, migrationsFolder = assetPath('prisma/migrations') } = {},
): Promise<string | null> {
  const { dataDir, databaseUrl } = place;
  const release = await claimAlone(place);
  try {
    return await withScratch(dataDir, async (scratch) => {
      const copy = path.join(scratch, 'restored.db');
      await unpack(file, copy, migrationsFolder);
      const target = databaseUrl
        ? await postgresTarget(place, databaseUrl, copy)
        : sqliteTarget(place, copy);
      const hasData = await target.hasData();
      if (hasData && !force)
        throw new SetupError(`${target.name} holds data already. To replace it all, add --force.`);
      const kept = hasData
        ? await target.setAside(new Date().toISOString().replace(/[T:.]/g, '-').slice(0, -1))
        : null;
      await target.replace();
      return kept;
    });
  } finally {
    await release();
  }
}
