// Pictures that a problem's texts refer to by name.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Refusal } from '../base/refusal';
import { readBlob, storeBlob } from '../db/blobs';
import type { Database, Queries } from '../db/database';
import type { Image, ImageContent } from '../schemas';

export interface StoredImage {
  name: string;
  mediaType: string;
  hash: string;
}

const SIGNATURE_BYTES = 4096;

/** Matched against the first bytes, as Latin-1. A file's name proves nothing. */
const SIGNATURES: Record<string, RegExp> = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF[^]{4}WEBP/,
  'image/svg+xml': /^(?:\xef\xbb\xbf)?\s*(?:<[?!][^]*)?<svg[\s>]/,
};

export function mediaTypeOf(bytes: Buffer): string | undefined {
  const start = bytes.subarray(0, SIGNATURE_BYTES).toString('latin1');
  return Object.keys(SIGNATURES).find((type) => SIGNATURES[type].test(start));
}

/** Composing takes quadratic time on a run of accents, so what is too long to be a name is cut first. */
function composed(name: string): string {
  return name.slice(0, 1000).normalize();
}

function describeImage(given: string, bytes: Buffer): Omit<StoredImage, 'hash'> {
  const name = composed(given);
  if (!/^[^\p{Cc}/\\]{1,100}$/u.test(name)) throw new Refusal(422, 'imageName');
  const mediaType = mediaTypeOf(bytes);
  if (!mediaType) throw new Refusal(422, 'notAnImage', { params: { name } });
  return { name, mediaType };
}

/** Stores the content. No problem refers to it yet. */
export async function storeImage(db: Database, given: string, bytes: Buffer): Promise<StoredImage> {
  return { ...describeImage(given, bytes), hash: await storeBlob(db, bytes) };
}

/** Images whose content was stored before, for a save to attach. Of one name, the last counts. */
export async function findImages(db: Database, wanted: ImageContent[]): Promise<StoredImage[]> {
  const images = new Map<string, StoredImage>();
  for (const { name, hash } of wanted) {
    if ((await db.blob.count({ where: { hash } })) === 0)
      throw new Refusal(422, 'imageGone', { params: { name } });
    const image = describeImage(name, await readBlob(db, hash, SIGNATURE_BYTES));
    images.set(image.name, { ...image, hash });
    await letOthersRun();
  }
  return [...images.values()];
}

/** An image that someone else has put under one of these names is neither replaced nor deleted. */
export async function changeImages(
  transaction: Queries,
  problemId: number,
  { attached, detached }: { attached: StoredImage[]; detached: ImageContent[] },
): Promise<void> {
  const present = await transaction.problemImage.findMany({ where: { problemId } });
  const hashes = new Map(present.map(({ name, hash }) => [name, hash]));
  for (const { name, hash } of detached) {
    if (hashes.get(name) !== hash) continue;
    await transaction.problemImage.delete({ where: { problemId_name: { problemId, name } } });
    hashes.delete(name);
  }
  if (attached.some(({ name, hash }) => (hashes.get(name) ?? hash) !== hash))
    throw new Refusal(409, 'editConflict');
  const added = attached.filter(({ name }) => !hashes.has(name));
  await transaction.problemImage.createMany({
    data: added.map((image) => ({ ...image, problemId })),
  });
}

export async function saveImage(
  db: Database,
  problemId: number,
  given: string,
  bytes: Buffer,
): Promise<Image> {
  const image = await storeImage(db, given, bytes);
  const { name, hash } = image;
  await db.problemImage.upsert({
    where: { problemId_name: { problemId, name } },
    create: { problemId, ...image },
    update: image,
  });
  return { name, hash, bytes: bytes.length };
}

export async function deleteImage(db: Database, problemId: number, name: string): Promise<void> {
  const { count } = await db.problemImage.deleteMany({
    where: { problemId, name: composed(name) },
  });
  if (count === 0) throw new Refusal(404, 'noSuchImage');
}

export async function imageResponse(
  db: Database,
  problemId: number,
  name: string,
  request: Request,
): Promise<Response> {
  const image = await db.problemImage.findFirst({ where: { problemId, name: composed(name) } });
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
