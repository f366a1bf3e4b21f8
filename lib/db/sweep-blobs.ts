// One sweep marks the blobs that nothing refers to, and a later one deletes those still marked.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type BlobKey, type Dialect, findBlobKeys } from './blob-references';
import { type Database, isForeignKeyViolation } from './database';
import { Prisma } from './generated/client';

const PAGE = 500;

export interface Sweep {
  dialect: Dialect;
  now: Date;
  /** What fell out of use before this is deleted. */
  cutoff: Date;
  signal?: AbortSignal;
}

/** Reads on from each page's last row until a page is empty. SQLite's calls block, hence the pauses. */
async function* pages<Row>(
  { signal }: Sweep,
  readAfter: (last?: Row) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await readAfter(); rows.length > 0; rows = await readAfter(rows.at(-1))) {
    yield rows;
    await letOthersRun(null, { signal });
  }
}

/** Of the blobs from `first` to `last`. */
async function findUnused(
  db: Database,
  keys: BlobKey[],
  first: string,
  last: string,
): Promise<Set<string>> {
  const isUnused = keys
    .map(
      ({ table, column }) => `NOT EXISTS (SELECT 1 FROM "${table}" WHERE "${column}" = b."hash")`,
    )
    .join(' AND ');
  const rows = await db.$queryRaw<{ hash: string }[]>(Prisma.sql`
    SELECT b."hash" FROM "Blob" b WHERE b."hash" BETWEEN ${first} AND ${last} AND ${Prisma.raw(isUnused)}`);
  return new Set(rows.map(({ hash }) => hash));
}

async function mark(
  db: Database,
  blobs: { hash: string }[],
  unusedSince: Date | null,
): Promise<void> {
  if (blobs.length === 0) return;
  const where = { hash: { in: blobs.map(({ hash }) => hash) } };
  await db.blob.updateMany({ where, data: { unusedSince } });
}

/** Since it was read, the blob may have been stored again, which clears its mark, or been used. */
async function deleteIfUnused(db: Database, hash: string, cutoff: Date): Promise<number> {
  try {
    return await db.$transaction(async (transaction) => {
      const where = { hash, unusedSince: { lte: cutoff } };
      const { count } = await transaction.blob.deleteMany({ where });
      if (count > 0) await transaction.blobChunk.deleteMany({ where: { hash } });
      return count;
    });
  } catch (error) {
    if (isForeignKeyViolation(error)) return 0;
    throw error;
  }
}

/** Returns how many it deleted. */
export async function sweepBlobs(db: Database, sweep: Sweep): Promise<number> {
  const { dialect, now, cutoff, signal } = sweep;
  const keys = await findBlobKeys(db, dialect);
  const allBlobs = pages<{ hash: string; unusedSince: Date | null }>(sweep, (last) =>
    db.blob.findMany({
      where: { hash: { gt: last?.hash ?? '' } },
      orderBy: { hash: 'asc' },
      take: PAGE,
      select: { hash: true, unusedSince: true },
    }),
  );
  let deleted = 0;
  for await (const blobs of allBlobs) {
    const unused = await findUnused(db, keys, blobs[0].hash, blobs[blobs.length - 1].hash);
    const usedAgain = blobs.filter(({ hash, unusedSince }) => unusedSince && !unused.has(hash));
    const newlyUnused = blobs.filter(({ hash, unusedSince }) => !unusedSince && unused.has(hash));
    await mark(db, usedAgain, null);
    await mark(db, newlyUnused, now);
    for (const { hash, unusedSince } of blobs) {
      if (!unused.has(hash) || !unusedSince || unusedSince > cutoff) continue;
      deleted += await deleteIfUnused(db, hash, cutoff);
      await letOthersRun(null, { signal });
    }
  }
  return deleted;
}

/** Deletes the chunks of blobs whose storing was cut short, and returns how many. */
export async function sweepChunks(db: Database, sweep: Sweep): Promise<number> {
  const allChunks = pages<{ hash: string }>(sweep, (last) =>
    db.blobChunk.findMany({
      where: { hash: { gt: last?.hash ?? '' } },
      orderBy: { hash: 'asc' },
      take: PAGE,
      select: { hash: true },
    }),
  );
  let deleted = 0;
  for await (const chunks of allChunks) {
    const orphans = new Set(chunks.map(({ hash }) => hash));
    const whole = await db.blob.findMany({
      where: { hash: { in: [...orphans] } },
      select: { hash: true },
    });
    for (const { hash } of whole) orphans.delete(hash);
    // Whoever is storing one of these right now writes every chunk anew.
    for (const hash of orphans) {
      deleted += (
        await db.blobChunk.deleteMany({ where: { hash, writtenAt: { lte: sweep.cutoff } } })
      ).count;
    }
  }
  return deleted;
}
