// A backup is one SQLite file, whichever database it comes from, with the cookie secret in it.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { messageOf, SetupError } from '@/judge/host/setup-error';
import { readOrCreateSecret, SECRET_NAME } from '../auth/secret';
import type { Settings } from '../base/settings';
import { sqliteFileIn, withSqlite } from '../db/sqlite-file';
import { automaticBackupFile, pruneBackups } from './automatic';
import { moveIntoPlace, withScratch } from './scratch';
import { seal } from './seal';

export type DataPlace = Pick<Settings, 'dataDir' | 'databaseUrl'>;

const UPGRADES_KEPT = 3;

async function vacuumInto(source: string, copy: string): Promise<void> {
  await withSqlite(source, (client) => client.execute('VACUUM INTO ?', [copy]));
}

async function snapshotSqlite(dataDir: string, copy: string): Promise<void> {
  const source = sqliteFileIn(dataDir);
  if (!existsSync(source))
    throw new SetupError(`There is nothing to back up in ${dataDir}. Is NEMO_DATA_DIR the site's?`);
  await vacuumInto(source, copy);
  await withSqlite(copy, (client) =>
    client.execute('REPLACE INTO "Secret" ("name", "value") VALUES (?, ?)', [
      SECRET_NAME,
      readOrCreateSecret(dataDir),
    ]),
  );
}

async function snapshotPostgres(url: string, copy: string): Promise<void> {
  const { copyFromPostgres } = await import('./from-postgres');
  const filled = `${copy}.filled`;
  await copyFromPostgres(url, filled);
  await vacuumInto(filled, copy);
}

/** The site may be running, and may be an older version: nothing is migrated. */
export function writeBackup({ dataDir, databaseUrl }: DataPlace, file: string): Promise<void> {
  return withScratch(path.dirname(file), async (scratch) => {
    const copy = path.join(scratch, 'backup.db');
    await (databaseUrl ? snapshotPostgres(databaseUrl, copy) : snapshotSqlite(dataDir, copy));
    await seal(copy);
    await moveIntoPlace(copy, file);
  });
}

/** Named by the migration, so that a start that fails again and again pushes out no other. */
export async function backUpBeforeMigrating(place: DataPlace, migration: string): Promise<string> {
  try {
    const file = automaticBackupFile(place, 'before-upgrade', migration.split('_')[0]);
    await writeBackup(place, file);
    pruneBackups(place, 'before-upgrade', UPGRADES_KEPT);
    return file;
  } catch (error) {
    throw new SetupError(
      `The database was not upgraded, as it could not be backed up first (${messageOf(error)}). Make room in ${place.dataDir}.`,
    );
  }
}
