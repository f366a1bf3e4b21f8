import { crc32, deflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';

export interface ZipEntry {
  /** Bytes stand for a name in some local code page. */
  name: string | Buffer;
  content: string | Buffer;
  isLink?: boolean;
  /** What the entry says of itself, where that is to be a lie. */
  claims?: { size?: number; crc?: number; flags?: number };
}

function fields(...values: [bytes: number, value: number][]) {
  return Buffer.concat(
    values.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

/** Writes a zip by hand, because libraries refuse to make the odd ones that people have. */
export function zipOf(given: Record<string, string | Buffer> | ZipEntry[]) {
  const entries: ZipEntry[] = Array.isArray(given)
    ? given
    : Object.entries(given).map(([name, content]) => ({ name, content }));
  const [bodies, directory]: Buffer[][] = [[], []];
  let offset = 0;
  for (const { name, content, isLink, claims } of entries) {
    const [path, bytes] = [Buffer.from(name), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const flags = claims?.flags ?? (typeof name === 'string' ? 0x800 : 0);
    const common = Buffer.concat([
      fields([2, 20], [2, flags], [2, 8], [4, 0], [4, claims?.crc ?? crc32(bytes)]),
      fields([4, packed.length], [4, claims?.size ?? bytes.length], [2, path.length], [2, 0]),
    ]);
    const mode = (isLink ? 0o120777 : 0o100644) * 0x10000;
    const [head, tail] = [
      fields([4, 0x02014b50], [2, 0x314]),
      fields([6, 0], [4, mode], [4, offset]),
    ];
    directory.push(Buffer.concat([head, common, tail, path]));
    const body = Buffer.concat([fields([4, 0x04034b50]), common, path, packed]);
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const counts = fields([4, 0x06054b50], [4, 0], [2, entries.length], [2, entries.length]);
  return Buffer.concat([
    ...bodies,
    listing,
    counts,
    fields([4, listing.length], [4, offset], [2, 0]),
  ]);
}

export async function unzip(bytes: Buffer) {
  const zip = await yauzl.fromBufferPromise(bytes);
  const files: Record<string, string> = {};
  for await (const entry of zip.eachEntry()) {
    const stream = await zip.openReadStreamPromise(entry);
    files[entry.fileName] = Buffer.concat(await stream.toArray()).toString();
  }
  return files;
}
