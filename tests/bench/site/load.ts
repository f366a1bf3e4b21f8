import { expect } from 'vitest';
import { timed } from '../statistics';

/** Loads a page as a client's owner. */
export async function load({ url, headers }, page) {
  const { result, ms } = await timed(async () => {
    const response = await fetch(url + page, { headers });
    return { status: response.status, bytes: (await response.arrayBuffer()).byteLength };
  });
  expect(result.status).toBe(200);
  return { ms, bytes: result.bytes };
}
