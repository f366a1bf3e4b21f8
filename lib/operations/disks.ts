import { statfs } from 'node:fs/promises';
import type { Settings } from '../base/settings';

const MEGABYTE = 1024 ** 2;
/** One build, or one write of the database, can need this much. */
const FULL_BYTES = 2 * MEGABYTE;
/** The largest upload needs this much. */
const LOW_BYTES = 1024 * MEGABYTE;

export interface Disk {
  holds: 'data' | 'cache';
  freeBytes: number;
  totalBytes: number;
  state: 'ok' | 'low' | 'full';
}

async function measure(holds: Disk['holds'], folder: string): Promise<Disk[]> {
  // Someone may have cleared the cache, which the next job makes again.
  const stats = await statfs(folder).catch(() => null);
  if (!stats) return [];
  const freeBytes = stats.bavail * stats.bsize;
  // A file system with no limit on its files counts none.
  const isFull = freeBytes < FULL_BYTES || (stats.files > 0 && stats.ffree === 0);
  const state = isFull ? 'full' : freeBytes < LOW_BYTES ? 'low' : 'ok';
  return [{ holds, freeBytes, totalBytes: stats.blocks * stats.bsize, state }];
}

/** The disks that this process writes to. PostgreSQL's own is beyond its sight. */
export async function readDisks({ dataDir, cacheDir, databaseUrl }: Settings): Promise<Disk[]> {
  const data = databaseUrl ? [] : await measure('data', dataDir);
  return [...data, ...(await measure('cache', cacheDir))];
}
