import type { FileHandle } from 'node:fs/promises';
import type { Remark } from '../i18n/remark';
import type { GivenTest } from '../test-cases/staging';

/** A file that someone has given us. Whoever opened it closes it. */
export interface Upload {
  /** As its owner calls it. It is only ever shown, and never used as a path. */
  name: string;
  size: number;
  handle: FileHandle;
}

/** The tests in a file, counted beforehand and read as they are needed. */
export interface TestSource {
  total: number;
  tests: Iterable<GivenTest> | AsyncIterable<GivenTest>;
  warnings: Remark[];
}

export const MB = 1024 * 1024;
/** Whatever is done with one holds up every other request. */
const CHUNK_BYTES = 64 * 1024;

export async function readAt({ handle }: Upload, position: number, bytes: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(bytes), 0, bytes, position);
  return buffer.subarray(0, bytesRead);
}

export async function* chunksOf(upload: Upload): AsyncGenerator<Buffer> {
  for (let position = 0; position < upload.size; position += CHUNK_BYTES) {
    yield readAt(upload, position, Math.min(CHUNK_BYTES, upload.size - position));
  }
}
