import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmdirSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import envPaths from 'env-paths';
import { assetPath } from '@/judge/assets';
import type { SandboxOptions } from '@/judge/sandbox/open-sandbox';
import { messageOf, SetupError } from '@/judge/setup-error';
import type { Database } from '@/lib/db/database';
import { decodeText } from '@/lib/files/decode-text';
import { parseSettings, type Settings } from '@/lib/settings';

export const isCheckout = existsSync(assetPath('tsconfig.json'));

/** How to call the command line from here. */
export const COMMAND = isCheckout ? 'npm run cli --' : 'nemo-judge';

function readEnvFile(): NodeJS.Dict<string> {
  if (!existsSync('.env')) return {};
  const text = decodeText(readFileSync('.env'));
  if (text === null) throw new SetupError('.env is not text. Save it as UTF-8.');
  return parseEnv(text);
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

/** Reads the settings, and makes sure of the folders that they name. */
export function loadSettings(): Settings {
  const userFolders = envPaths('nemo-judge', { suffix: '' });
  const settings = parseSettings(readEnvironment(), {
    dataDir: isCheckout ? assetPath('data') : userFolders.data,
    cacheDir: userFolders.cache,
  });
  ensureWritable(settings.dataDir, 'NEMO_DATA_DIR');
  ensureWritable(settings.cacheDir, 'NEMO_CACHE_DIR');
  return settings;
}

export async function openDatabase({ dataDir }: Settings): Promise<Database> {
  const file = path.join(dataDir, 'nemo-judge.db');
  const { openSqlite } = await import('@/lib/db/open-sqlite');
  try {
    return await openSqlite(file);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot open ${file} (${messageOf(error)}). Check that it is yours and whole, or set NEMO_DATA_DIR.`,
    );
  }
}

export function sandboxOptions({ cacheDir, sandbox, dataDir }: Settings): SandboxOptions {
  const envFile = existsSync('.env') ? ['.env'] : [];
  return { cacheDir, name: sandbox, secrets: [dataDir, ...envFile] };
}
