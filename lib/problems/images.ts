// Pictures that a statement or an editorial refers to by name.
import type { Image } from '../api/schemas';
import { readBlob, storeBlob } from '../db/blobs';
import type { Database } from '../db/database';
import { Refusal } from '../refusal';

export interface StoredImage {
  name: string;
  mediaType: string;
  hash: string;
}

/** Matched against the first bytes, as Latin-1. A file's name proves nothing. */
const SIGNATURES: Record<string, RegExp> = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF[^]{4}WEBP/,
  'image/svg+xml': /^(?:\xef\xbb\xbf)?\s*(?:<[?!][^]*)?<svg[\s>]/,
};

export function mediaTypeOf(bytes: Buffer): string | undefined {
  const start = bytes.subarray(0, 4096).toString('latin1');
  return Object.keys(SIGNATURES).find((type) => SIGNATURES[type].test(start));
}

/** Stores the content. No problem refers to it yet. */
export async function storeImage(db: Database, given: string, bytes: Buffer): Promise<StoredImage> {
  const name = given.normalize();
  if (!/^[^\p{Cc}/\\]{1,100}$/u.test(name)) throw new Refusal(422, 'imageName');
  const mediaType = mediaTypeOf(bytes);
  if (!mediaType) throw new Refusal(422, 'notAnImage', { params: { name } });
  return { name, mediaType, hash: await storeBlob(db, bytes) };
}

export async function saveImage(
  db: Database,
  problemId: number,
  given: string,
  bytes: Buffer,
): Promise<Image> {
  const image = await storeImage(db, given, bytes);
  const { name } = image;
  await db.problemImage.upsert({
    where: { problemId_name: { problemId, name } },
    create: { problemId, ...image },
    update: image,
  });
  return { name, bytes: bytes.length };
}

export async function deleteImage(db: Database, problemId: number, name: string): Promise<void> {
  const { count } = await db.problemImage.deleteMany({
    where: { problemId, name: name.normalize() },
  });
  if (count === 0) throw new Refusal(404, 'noSuchImage');
}

export async function imageResponse(
  db: Database,
  problemId: number,
  name: string,
  request: Request,
): Promise<Response> {
  const image = await db.problemImage.findFirst({ where: { problemId, name: name.normalize() } });
  if (!image) throw new Refusal(404, 'noSuchImage');
  const headers = {
    'Content-Type': image.mediaType,
    'Cache-Control': 'private, no-cache',
    // An SVG that is opened by itself would otherwise be a page of this site.
    'Content-Disposition': 'attachment',
    ETag: `"${image.hash}"`,
  };
  if (request.headers.get('if-none-match') === headers.ETag)
    return new Response(null, { status: 304, headers });
  return new Response(new Uint8Array(await readBlob(db, image.hash)), { headers });
}
