import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { assetPath } from '@/judge/host/assets';
import { dailyBackupDue, pruneBackups } from '@/lib/backup/automatic';
import { tidy } from '@/lib/operations/housekeeping';
import type { Services } from '@/lib/services';

/** Out of the way of the start, and soon enough for a laptop that serves one lesson. */
const FIRST_ROUND_MS = 60_000;
const ROUND_MS = 60 * 60 * 1000;
const ROUNDS_A_DAY = 24;

/** From before Next adds its own reading of `.env`, which is not ours. */
const ENVIRONMENT = { ...process.env };

type Site = Pick<Services, 'db' | 'log' | 'settings'>;

/** In a process of its own, since SQLite's copy would block this one. */
export async function backUpIfDue({ settings, log }: Site, signal: AbortSignal): Promise<void> {
  const file = dailyBackupDue(settings);
  if (!file) return;
  await promisify(execFile)(process.execPath, [assetPath('dist/cli.js'), 'backup', file], {
    env: { ...ENVIRONMENT, NEMO_DATA_DIR: settings.dataDir, NEMO_CACHE_DIR: settings.cacheDir },
    signal,
  }).catch((error: Error & { stderr?: string }) => {
    throw new Error(error.stderr || error.message);
  });
  pruneBackups(settings, 'daily', settings.backupsKept);
  log.info({ file }, 'Backed up');
}

async function doRounds(site: Site, signal: AbortSignal): Promise<void> {
  const complain = (message: string) => (err: unknown) => {
    if (!signal.aborted) site.log.error({ err }, message);
  };
  for (let round = 0; ; round++) {
    await sleep(round === 0 ? FIRST_ROUND_MS : ROUND_MS, null, { signal }).catch(() => {});
    if (signal.aborted) return;
    await backUpIfDue(site, signal).catch(
      complain('The daily backup failed; trying again in an hour'),
    );
    if (round % ROUNDS_A_DAY === 0)
      await tidy(site, { signal }).catch(complain('Tidying up failed'));
  }
}

/** Backs up and tidies, daily. Returns the function that stops it. */
export function startChores(site: Site): () => Promise<void> {
  const stopping = new AbortController();
  const rounds = doRounds(site, stopping.signal);
  return () => {
    stopping.abort();
    return rounds;
  };
}
