import { createHash } from 'node:crypto';

/** The name of a piece of content, in the database and in workers' caches. */
export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}
