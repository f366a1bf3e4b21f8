import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { backupsFolder } from '../backup/automatic';
import { removeAbandonedScratch } from '../backup/scratch';
import { type Sweep, sweepBlobs, sweepChunks } from '../db/sweep-blobs';
import { renderStoredTexts } from '../markdown/stored';
import type { Services } from '../services';
import { TASK_LIFE_MS } from '../tasks/rows';
import { BATCH_LIFE_MS } from '../test-cases/batches';

const DAY_MS = 24 * 60 * 60 * 1000;

/** What a process that was killed has left behind. */
async function removeLeftovers(folder: string, cutoff: Date): Promise<number> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  let removed = 0;
  for (const name of names) {
    const leftover = path.join(folder, name);
    const status = await stat(leftover).catch(() => null);
    if (!status || status.mtime > cutoff) continue;
    await rm(leftover, { recursive: true, force: true });
    removed++;
  }
  return removed;
}

/** Deletes what has expired, or has been of no use for a day. Several processes may do so at once. */
export async function tidy(
  { db, log, settings }: Pick<Services, 'db' | 'log' | 'settings'>,
  { now = new Date(), signal }: { now?: Date; signal?: AbortSignal } = {},
): Promise<void> {
  const ago = (ms: number) => new Date(now.getTime() - ms);
  const dialect = settings.databaseUrl ? 'postgres' : 'sqlite';
  const sweep: Sweep = { dialect, now, cutoff: ago(DAY_MS), signal };
  const deleted = {
    files:
      (await removeLeftovers(path.join(settings.cacheDir, 'uploads'), sweep.cutoff)) +
      (await removeAbandonedScratch(backupsFolder(settings))) +
      (await removeAbandonedScratch(settings.dataDir)),
    sessions: (await db.session.deleteMany({ where: { expiresAt: { lt: now } } })).count,
    batches: (await db.testBatch.deleteMany({ where: { createdAt: { lt: ago(BATCH_LIFE_MS) } } }))
      .count,
    tasks: (await db.task.deleteMany({ where: { endedAt: { lt: ago(TASK_LIFE_MS) } } })).count,
    passwords: (await db.heldPassword.deleteMany({ where: { createdAt: { lt: sweep.cutoff } } }))
      .count,
    blobs: await sweepBlobs(db, sweep),
    chunks: await sweepChunks(db, sweep),
  };
  await renderStoredTexts(db, signal);
  log.info({ deleted }, 'Tidied up');
}
