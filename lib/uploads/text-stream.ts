import { isAscii } from 'node:buffer';
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { Refusal } from '../base/refusal';
import { detectEncoding } from '../files/encodings';
import { unicodeEncodingOf, withLineFeeds } from '../files/unicode';
import { chunksOf, readAt, type Upload } from './upload';

/** Reads a text from its start each time it is called, in pieces, with LF line ends. */
export type TextStream = () => AsyncIterable<string>;

const SAMPLE_BYTES = 256 * 1024;

async function* decode(upload: Upload, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  let endedInReturn = false;
  for await (const chunk of chunksOf(upload)) {
    const text = decoder.decode(chunk, { stream: true });
    yield withLineFeeds(endedInReturn ? text.replace(/^\n/, '') : text);
    endedInReturn = text.endsWith('\r');
  }
  yield decoder.decode();
}

async function isText(pieces: AsyncIterable<string>): Promise<boolean> {
  try {
    for await (const piece of pieces) if (piece.includes('\0')) return false;
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}

/** From where the file stops being ASCII to the end of a character, or null if it is no text. */
async function sampleOf(upload: Upload): Promise<Buffer | null> {
  let position = 0;
  for await (const chunk of chunksOf(upload)) {
    if (!isAscii(chunk)) break;
    position += chunk.length;
  }
  if (position >= upload.size) return null;
  // The word may start in the chunk before.
  position = Math.max(0, position - 64);
  const sample = await readAt(upload, position, SAMPLE_BYTES);
  if (sample.includes(0)) return null;
  if (position + SAMPLE_BYTES >= upload.size) return sample;
  // No character of several bytes has one below this.
  return sample.subarray(0, sample.findLastIndex((byte) => byte < 0x30) + 1 || undefined);
}

/** As `readText`, for a file that may be too large to hold. */
export async function openText(upload: Upload): Promise<TextStream> {
  const params = { file: upload.name };
  const unicode = unicodeEncodingOf(await readAt(upload, 0, 4));
  if (await isText(decode(upload, unicode ?? 'utf-8')))
    return () => decode(upload, unicode ?? 'utf-8');
  const sample = !unicode && (await sampleOf(upload));
  if (!sample) throw new Refusal(422, 'unknownFormat', { params });
  const label = detectEncoding(sample)?.label;
  if (label && (await isText(decode(upload, label)))) return () => decode(upload, label);
  throw new Refusal(422, 'unclearEncoding', { params });
}

/** Enough of a text to tell its form by. */
export async function startOf(text: AsyncIterable<string>): Promise<string> {
  for await (const piece of text) return piece;
  return '';
}
