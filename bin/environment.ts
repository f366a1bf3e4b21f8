import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmdirSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { assetPath } from '@/judge/host/assets';
import { messageOf, SetupError } from '@/judge/host/setup-error';
import type { SandboxOptions } from '@/judge/sandbox/sandbox';
import { parseSettings, type Settings } from '@/lib/base/settings';
import { type Database, describePostgres } from '@/lib/db/database';
import { decodeText } from '@/lib/files/decode-text';
import { parseEnvFile } from './env-file';

export const isCheckout = existsSync(assetPath('tsconfig.json'));

/** How to call the command line from here. */
export const COMMAND = isCheckout ? 'npm run cli --' : 'nemo-judge';

/** A path that someone typed. `npm run cli` moves to the checkout's root, and says where from. */
export function fromCaller(file: string): string {
  const { npm_lifecycle_event: script, INIT_CWD: caller = '' } = process.env;
  return path.resolve(script === 'cli' ? caller : '', file);
}

function readEnvFile(): NodeJS.Dict<string> {
  if (!existsSync('.env')) return {};
  const text = decodeText(readFileSync('.env'));
  if (text === null) throw new SetupError('.env is not text. Save it as UTF-8.');
  return parseEnvFile(text);
}

/** The environment, over what `.env` in the working folder says. */
export function readEnvironment(): NodeJS.Dict<string> {
  return { ...readEnvFile(), ...process.env };
}

function ensureWritable(folder: string, setting: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    rmdirSync(mkdtempSync(path.join(folder, '.probe-')));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `Cannot write to ${folder} (${code}). Set ${setting} to a folder that you can write to.`,
    );
  }
}

/** Reads the settings, and makes sure of the folders that they name. A worker has no data. */
export function loadSettings({ hasData = true } = {}): Settings {
  const userFolders = envPaths('nemo-judge', { suffix: '' });
  const settings = parseSettings(readEnvironment(), {
    dataDir: isCheckout ? assetPath('data') : userFolders.data,
    cacheDir: userFolders.cache,
  });
  if (hasData) ensureWritable(settings.dataDir, 'NEMO_DATA_DIR');
  ensureWritable(settings.cacheDir, 'NEMO_CACHE_DIR');
  return settings;
}

/** For messages. */
export function describeDatabase({ dataDir, databaseUrl }: Settings): string {
  return databaseUrl ? describePostgres(databaseUrl) : `SQLite in ${dataDir}`;
}

/** Turns whatever goes wrong in `open` into one line that says what to do. */
export async function withDatabaseAdvice<Opened>(
  settings: Settings,
  open: () => Promise<Opened>,
): Promise<Opened> {
  try {
    return await open();
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const advice = settings.databaseUrl
      ? 'Check that it runs and that the database exists, or correct DATABASE_URL.'
      : 'Check that it is yours and whole, or set NEMO_DATA_DIR.';
    throw new SetupError(
      `Cannot open ${describeDatabase(settings)} (${messageOf(error)}). ${advice}`,
    );
  }
}

async function openDataFolder(settings: Settings, isSite: boolean): Promise<Database> {
  const { openSqlite } = await import('@/lib/db/open-sqlite');
  const { sqliteFileIn } = await import('@/lib/db/sqlite-file');
  return openSqlite(sqliteFileIn(settings.dataDir), {
    checkpoints: isSite,
    async beforeChange(migration) {
      const { backUpBeforeMigrating } = await import('@/lib/backup/write');
      console.log(
        `Backed up to ${await backUpBeforeMigrating(settings, migration)} before upgrading.`,
      );
    },
  });
}

export function openDatabase(settings: Settings, { isSite = false } = {}): Promise<Database> {
  const { databaseUrl } = settings;
  return withDatabaseAdvice(settings, async () =>
    databaseUrl
      ? (await import('@/lib/db/open-postgres')).openPostgres(databaseUrl)
      : openDataFolder(settings, isSite),
  );
}

export function sandboxOptions({ cacheDir, sandbox, dataDir }: Settings): SandboxOptions {
  return {
    cacheDir,
    name: sandbox,
    secrets: [dataDir, '.env'].filter((secret) => existsSync(secret)),
  };
}
