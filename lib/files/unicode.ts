// Text in UTF-8 or UTF-16, which needs no guessing. It is safe for the browser.
// The browser's own decoder there, and a standard one in Node, whose EUC-KR lacks most of CP949.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/** A refusal is the key of a message. */
export type DecodedText = { text: string } | { refusal: 'notText' | 'unclearEncoding' };

/** Null if the bytes are not valid in the encoding that the web knows by this label. */
export function decodeAs(label: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof TypeError) return null;
    throw error;
  }
}

/** The encoding that the first bytes settle, if they do. */
export function unicodeEncodingOf(bytes: Uint8Array): string | null {
  // Code and data start with an ASCII character, which in UTF-16 has a zero byte.
  const byZero = bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0 ? 'utf-16be' : null;
  return getBOMEncoding(bytes) ?? byZero;
}

/** Null if the bytes may be text in some other encoding. */
export function decodeUnicode(bytes: Uint8Array): DecodedText | null {
  const settled = unicodeEncodingOf(bytes);
  const text = decodeAs(settled ?? 'utf-8', bytes);
  if (text !== null && !text.includes('\0')) return { text };
  return settled || bytes.includes(0) ? { refusal: 'notText' } : null;
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
