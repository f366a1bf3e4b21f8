import { MAX_SOURCE_KB } from '../base/limits';
import { type DecodedText, decodeUnicode, withLineFeeds } from './unicode';

/** A refusal is the key of a message under `file`. */
export type SourceFile =
  { source: string } | { refusal: 'unreadable' | 'tooLarge' | 'notText' | 'unclearEncoding' };

async function decode(file: Blob): Promise<DecodedText> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // The editor fetches the detector's large model only for a file that needs it.
  return decodeUnicode(bytes) ?? (await import('./decode-text')).decodeKeepingLineEnds(bytes);
}

/** Reads the code in a file that was chosen in the editor or named on the command line. */
export async function readSourceFile(file: Blob, limitKb = MAX_SOURCE_KB): Promise<SourceFile> {
  const maxBytes = limitKb * 1024;
  // UTF-16 with CRLF shrinks to a quarter at most, so a larger file need not be read.
  if (file.size > 4 * maxBytes) return { refusal: 'tooLarge' };
  const decoded = await decode(file).catch(() => ({ refusal: 'unreadable' }) as const);
  if ('refusal' in decoded) return decoded;
  const source = withLineFeeds(decoded.text);
  return new Blob([source]).size > maxBytes ? { refusal: 'tooLarge' } : { source };
}
