// One sweep marks the blobs that nothing refers to, and a later one deletes those still marked.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Database } from './database';
import type { Prisma } from './generated/client';

const PAGE = 500;
/** One row of JSON can name thousands of tests. */
const JSON_PAGE = 20;
const HASH = /\b[\da-f]{64}\b/g;

/** A relation that is added to Blob must be added here, or this does not compile. */
const UNRELATED = {
  inputOf: { none: {} },
  expectedOf: { none: {} },
  sourceOf: { none: {} },
  resultOf: { none: {} },
  suggested: { none: {} },
  imageOf: { none: {} },
} satisfies Record<keyof Prisma.BlobCountOutputType, unknown>;

export interface Sweep {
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

async function hashesInJson(db: Database, sweep: Sweep): Promise<Set<string>> {
  const after = <Id>(last?: { id: Id }) =>
    ({ where: last && { id: { gt: last.id } }, orderBy: { id: 'asc' }, take: JSON_PAGE }) as const;
  const tables = [
    pages<{ id: string }>(sweep, (last) =>
      db.job.findMany({ ...after(last), select: { id: true, payload: true } }),
    ),
    pages<{ id: string }>(sweep, (last) => db.testBatch.findMany(after(last))),
    pages<{ id: number }>(sweep, (last) => db.problemVersion.findMany(after(last))),
  ];
  const hashes = new Set<string>();
  for (const table of tables) {
    for await (const rows of table) {
      for (const [hash] of JSON.stringify(rows).matchAll(HASH)) hashes.add(hash);
    }
  }
  return hashes;
}

/** The conditions are checked again, as the blob may have been stored or used since it was read. */
function deleteIfUnused(db: Database, hash: string, cutoff: Date): Promise<number> {
  return db.$transaction(async (transaction) => {
    const { count } = await transaction.blob.deleteMany({
      where: { hash, unusedSince: { lte: cutoff }, ...UNRELATED },
    });
    if (count > 0) await transaction.blobChunk.deleteMany({ where: { hash } });
    return count;
  });
}

/** Returns how many it deleted. */
export async function sweepBlobs(db: Database, sweep: Sweep): Promise<number> {
  const { now, cutoff, signal } = sweep;
  const inJson = await hashesInJson(db, sweep);
  const select = { hash: true, unusedSince: true } as const;
  const allBlobs = pages<Prisma.BlobGetPayload<{ select: typeof select }>>(sweep, (last) =>
    db.blob.findMany({
      where: { hash: { gt: last?.hash ?? '' } },
      orderBy: { hash: 'asc' },
      take: PAGE,
      select,
    }),
  );
  async function mark(blobs: { hash: string }[], unusedSince: Date | null): Promise<void> {
    if (blobs.length === 0) return;
    await db.blob.updateMany({
      where: { hash: { in: blobs.map(({ hash }) => hash) } },
      data: { unusedSince },
    });
  }

  let deleted = 0;
  for await (const blobs of allBlobs) {
    const candidates = blobs.map(({ hash }) => hash).filter((hash) => !inJson.has(hash));
    const unused = await db.blob.findMany({
      where: { hash: { in: candidates }, ...UNRELATED },
      select,
    });
    const unusedHashes = new Set(unused.map(({ hash }) => hash));
    await mark(
      blobs.filter(({ hash, unusedSince }) => unusedSince && !unusedHashes.has(hash)),
      null,
    );
    await mark(
      unused.filter(({ unusedSince }) => !unusedSince),
      now,
    );
    for (const { hash } of unused.filter(
      ({ unusedSince }) => unusedSince && unusedSince <= cutoff,
    )) {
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
