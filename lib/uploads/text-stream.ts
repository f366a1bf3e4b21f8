import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { likelyEncodings } from '../files/decode-text';
import { Refusal } from '../refusal';
import { chunksOf, readAt, type Upload } from './upload';

/** Reads a text from its start each time it is called, in pieces, with LF line ends. */
export type TextStream = () => AsyncIterable<string>;

async function* decode(upload: Upload, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  let endedInReturn = false;
  for await (const chunk of chunksOf(upload)) {
    const text = decoder.decode(chunk, { stream: true });
    yield (endedInReturn ? text.replace(/^\n/, '') : text).replace(/\r\n?/g, '\n');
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

/** As `decodeText`, for a file that may be too large to hold. */
export async function openText(upload: Upload): Promise<TextStream> {
  for (const encoding of likelyEncodings(await readAt(upload, 0, 4))) {
    if (await isText(decode(upload, encoding))) return () => decode(upload, encoding);
  }
  throw new Refusal(422, 'unknownFormat', { params: { file: upload.name } });
}

/** Enough of a text to tell its form by. */
export async function startOf(text: TextStream): Promise<string> {
  for await (const piece of text()) return piece;
  return '';
}
