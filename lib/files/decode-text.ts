// The browser's own decoder there, and a standard one in Node, whose EUC-KR lacks most of CP949.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/** Judged from the first bytes, likeliest first. */
export function likelyEncodings(bytes: Uint8Array): string[] {
  const declared = getBOMEncoding(bytes);
  if (declared) return [declared];
  // Code and data start with an ASCII character, which in UTF-16 has a zero byte.
  if (bytes[1] === 0) return ['utf-16le'];
  if (bytes[0] === 0) return ['utf-16be'];
  // The web's name for CP949 is EUC-KR.
  return ['utf-8', 'euc-kr'];
}

function decodeAs(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof TypeError) return null;
    throw error;
  }
}

/** A person's file as text, or null unless it is UTF-8, UTF-16 or CP949. */
export function decodeKeepingLineEnds(bytes: Uint8Array): string | null {
  for (const encoding of likelyEncodings(bytes)) {
    const text = decodeAs(encoding, bytes);
    if (text !== null && !text.includes('\0')) return text;
  }
  return null;
}

/** The same, with LF line ends. */
export function decodeText(bytes: Uint8Array): string | null {
  return decodeKeepingLineEnds(bytes)?.replace(/\r\n?/g, '\n') ?? null;
}
