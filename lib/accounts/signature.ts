import { createHmac } from 'node:crypto';
import { hashOf } from '@/judge/host/hash';
import type { Services } from '../services';

/** 144 bits that follow from the site's secret, so that every web process gives the same. */
export async function signatureOf({ auth }: Pick<Services, 'auth'>, text: string): Promise<string> {
  return createHmac('sha256', (await auth.$context).secret)
    .update(text)
    .digest('base64url')
    .slice(0, 24);
}

/** Comparing hashes keeps the time taken from revealing the secret. */
export function isSameSecret(given: string, secret: string): boolean {
  return hashOf(given) === hashOf(secret);
}
