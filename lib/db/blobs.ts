import { createHash } from 'node:crypto';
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

/** Content that need not fit in memory. */
export interface LargeContent {
  size: number;
  read(position: number, bytes: number): Buffer | Promise<Buffer>;
}

async function* chunksOf(content: LargeContent): AsyncGenerator<Buffer> {
  for (let start = 0; start < content.size; start += CHUNK_BYTES)
    yield content.read(start, Math.min(CHUNK_BYTES, content.size - start));
}

async function storeAs(db: Database, hash: string, content: LargeContent): Promise<string> {
  if (await keep(db, hash)) return hash;
  let position = 0;
  for await (const chunk of chunksOf(content)) {
    const deflated = new Uint8Array(await compress(chunk));
    await db.blobChunk.upsert({
      where: { hash_position: { hash, position } },
      create: { hash, position, deflated },
      update: { deflated, writtenAt: new Date() },
      select: { position: true },
    });
    position++;
  }
  const { size } = content;
  await db.blob.upsert({ where: { hash }, create: { hash, size }, update: { size } });
  return hash;
}

/** Stores content once and returns its hash. Call it before the transaction that refers to it. */
export function storeBlob(db: Database, content: string | Buffer): Promise<string> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const read = (start: number, length: number) => bytes.subarray(start, start + length);
  return storeAs(db, hashOf(bytes), { size: bytes.length, read });
}

/** The same, with one chunk in memory at a time. It reads the content twice. */
export async function storeLargeBlob(db: Database, content: LargeContent): Promise<string> {
  const hasher = createHash('sha256');
  for await (const chunk of chunksOf(content)) hasher.update(chunk);
  return storeAs(db, hasher.digest('hex'), content);
}

/** With `leastBytes`, it may stop once it has given that many. */
export async function* readBlobChunks(
  db: Database,
  hash: string,
  leastBytes = Infinity,
): AsyncGenerator<Buffer> {
  const { size } = await db.blob.findUniqueOrThrow({ where: { hash } });
  for (let position = 0; position * CHUNK_BYTES < Math.min(size, leastBytes); position++) {
    const where = { hash_position: { hash, position } };
    const { deflated } = await db.blobChunk.findUniqueOrThrow({ where });
    yield size < SMALL_BYTES ? inflateSync(deflated) : promisify(inflate)(deflated);
  }
}

export async function readBlob(db: Database, hash: string, leastBytes?: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of readBlobChunks(db, hash, leastBytes)) chunks.push(chunk);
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
