import { detectEncoding } from './encodings';
import { type DecodedText, decodeUnicode, withLineFeeds } from './unicode';

/** A person's file as text, with its line ends as they are. */
export function decodeKeepingLineEnds(bytes: Uint8Array): DecodedText {
  const unicode = decodeUnicode(bytes);
  if (unicode) return unicode;
  const text = detectEncoding(bytes)?.decode(bytes);
  return text ? { text } : { refusal: 'unclearEncoding' };
}

/** The same, with LF line ends. */
export function readText(bytes: Uint8Array): DecodedText {
  const decoded = decodeKeepingLineEnds(bytes);
  return 'text' in decoded ? { text: withLineFeeds(decoded.text) } : decoded;
}

/** The same, or null for either refusal. */
export function decodeText(bytes: Uint8Array): string | null {
  const decoded = readText(bytes);
  return 'text' in decoded ? decoded.text : null;
}
