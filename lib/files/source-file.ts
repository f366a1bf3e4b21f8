import { MAX_SOURCE_KB } from '../base/limits';

/** A refusal is the key of a message under `file`. */
export type SourceFile =
  { source: string } | { refusal: 'unreadable' | 'tooLarge' | 'notText' | 'unclearEncoding' };

/** Reads the code in a file that was chosen in the editor or named on the command line. */
export async function readSourceFile(file: Blob, limitKb = MAX_SOURCE_KB): Promise<SourceFile> {
  const maxBytes = limitKb * 1024;
  // UTF-16 with CRLF shrinks to a quarter at most, so a larger file need not be read.
  if (file.size > 4 * maxBytes) return { refusal: 'tooLarge' };
  const buffer = await file.arrayBuffer().catch(() => null);
  // The editor need not load the detector's large model before a file is opened.
  const decoder = await import('./decode-text').catch(() => null);
  if (!buffer || !decoder) return { refusal: 'unreadable' };
  const decoded = decoder.readText(new Uint8Array(buffer));
  if ('refusal' in decoded) return decoded;
  const source = decoded.text;
  return new Blob([source]).size > maxBytes ? { refusal: 'tooLarge' } : { source };
}
