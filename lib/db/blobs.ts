import { promisify } from 'node:util';
import { deflate, deflateSync, inflate, inflateSync } from 'node:zlib';
import { excerpt, SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import { hashOf } from '@/judge/host/hash';
import type { Database } from './database';

/** SQLite's calls block the server, so no single write may be large. */
const CHUNK_BYTES = 512 * 1024;

/** Less than this is done sooner at once than by a trip to another thread and back. */
const SMALL_BYTES = 16 * 1024;

async function compress(chunk: Buffer): Promise<Buffer> {
  const options = { level: 3 };
  return chunk.length < SMALL_BYTES
    ? deflateSync(chunk, options)
    : promisify(deflate)(chunk, options);
}

/** Whether the blob exists. If so, no sweep deletes it for a day. */
async function keep(db: Database, hash: string): Promise<boolean> {
  const found = await db.blob.findUnique({ where: { hash }, select: { unusedSince: true } });
  if (!found?.unusedSince) return found !== null;
  return (await db.blob.updateMany({ where: { hash }, data: { unusedSince: null } })).count > 0;
}

/** Stores content once and returns its hash. Call it before the transaction that refers to it. */
export async function storeBlob(db: Database, content: string | Buffer): Promise<string> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const hash = hashOf(bytes);
  if (await keep(db, hash)) return hash;

  for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
    const chunk = bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES);
    const deflated = new Uint8Array(await compress(chunk));
    await db.blobChunk.upsert({
      where: { hash_position: { hash, position } },
      create: { hash, position, deflated },
      update: { deflated, writtenAt: new Date() },
      select: { position: true },
    });
  }
  const size = bytes.length;
  await db.blob.upsert({ where: { hash }, create: { hash, size }, update: { size } });
  return hash;
}

/** With `leastBytes`, it may stop once it has that many. */
export async function readBlob(db: Database, hash: string, leastBytes = Infinity): Promise<Buffer> {
  const { size } = await db.blob.findUniqueOrThrow({ where: { hash } });
  const chunks: Buffer[] = [];
  for (let position = 0; position * CHUNK_BYTES < Math.min(size, leastBytes); position++) {
    const where = { hash_position: { hash, position } };
    const { deflated } = await db.blobChunk.findUniqueOrThrow({ where });
    chunks.push(size < SMALL_BYTES ? inflateSync(deflated) : await promisify(inflate)(deflated));
  }
  return Buffer.concat(chunks);
}

export async function readBlobText(db: Database, hash: string): Promise<string> {
  return (await readBlob(db, hash)).toString();
}

/** The start of a text, without reading the rest. */
export async function readBlobExcerpt(
  db: Database,
  hash: string,
  characters = SHOWN_CHARACTERS,
): Promise<string> {
  const enoughBytes = (characters + 2) * 3;
  return excerpt(
    (await readBlob(db, hash, enoughBytes)).subarray(0, enoughBytes).toString(),
    characters,
  );
}
