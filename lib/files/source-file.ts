import { MAX_SOURCE_KB } from '../api/limits';
import { decodeText } from './decode-text';

/** A refusal is the key of a message under `file`. */
export type SourceFile = { source: string } | { refusal: 'unreadable' | 'tooLarge' | 'notText' };

const MAX_BYTES = MAX_SOURCE_KB * 1024;

/** Reads the code in a file that was chosen in the editor or named on the command line. */
export async function readSourceFile(file: Blob): Promise<SourceFile> {
  // UTF-16 with CRLF shrinks to a quarter at most, so a larger file need not be read.
  if (file.size > 4 * MAX_BYTES) return { refusal: 'tooLarge' };
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return { refusal: 'unreadable' };
  const source = decodeText(new Uint8Array(buffer));
  if (source === null) return { refusal: 'notText' };
  return new Blob([source]).size > MAX_BYTES ? { refusal: 'tooLarge' } : { source };
}
