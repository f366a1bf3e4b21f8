import { promisify } from 'node:util';
import { deflate, inflate } from 'node:zlib';
import { hashOf } from '@/judge/hash';
import type { Database } from './database';

/** SQLite's calls block the server, so no single write may be large. */
const CHUNK_BYTES = 512 * 1024;

/** Stores a text once and returns its hash. Call it before the transaction that refers to it. */
export async function storeBlob(db: Database, text: string): Promise<string> {
  const bytes = Buffer.from(text);
  const hash = hashOf(bytes);
  if (await db.blob.findUnique({ where: { hash }, select: { hash: true } })) return hash;

  for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
    const chunk = bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES);
    const deflated = new Uint8Array(await promisify(deflate)(chunk, { level: 3 }));
    await db.blobChunk.upsert({
      where: { hash_position: { hash, position } },
      create: { hash, position, deflated },
      update: { deflated },
      select: { position: true },
    });
  }
  const size = bytes.length;
  await db.blob.upsert({ where: { hash }, create: { hash, size }, update: { size } });
  return hash;
}

export async function readBlob(db: Database, hash: string): Promise<Buffer> {
  const { size } = await db.blob.findUniqueOrThrow({ where: { hash } });
  const chunks: Buffer[] = [];
  for (let position = 0; position * CHUNK_BYTES < size; position++) {
    const where = { hash_position: { hash, position } };
    chunks.push(
      await promisify(inflate)((await db.blobChunk.findUniqueOrThrow({ where })).deflated),
    );
  }
  return Buffer.concat(chunks);
}

export async function readBlobText(db: Database, hash: string): Promise<string> {
  return (await readBlob(db, hash)).toString();
}
