// SQLite cannot tell that a byte of a value has changed. So a backup carries a checksum of all that
// follows its header, in two fields of the header that SQLite leaves to applications.
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';

const HEADER_BYTES = 100;
const USER_VERSION_AT = 60;
const APPLICATION_ID_AT = 68;
const MARK = Buffer.from('nemo');

async function checksumOf(file: string): Promise<Buffer> {
  let sum = 0;
  for await (const chunk of createReadStream(file, { start: HEADER_BYTES }))
    sum = crc32(chunk as Buffer, sum);
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(sum);
  return bytes;
}

export async function seal(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  try {
    await handle.write(await checksumOf(file), 0, 4, USER_VERSION_AT);
    await handle.write(MARK, 0, 4, APPLICATION_ID_AT);
  } finally {
    await handle.close();
  }
}

export async function checkSeal(file: string): Promise<'whole' | 'broken' | 'missing'> {
  const header = await buffer(createReadStream(file, { end: HEADER_BYTES - 1 }));
  const field = (at: number) => header.subarray(at, at + 4);
  if (!field(APPLICATION_ID_AT).equals(MARK)) return 'missing';
  return field(USER_VERSION_AT).equals(await checksumOf(file)) ? 'whole' : 'broken';
}

/** For a copy that is to become a live database. */
export const REMOVE_SEAL = 'PRAGMA user_version = 0; PRAGMA application_id = 0';
