import { stat } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { destinationOf } from '@/app/(account)/destination';
import { clientAddressIn, noteRequestFacts, pageQueryIn } from '@/lib/api/request-facts';
import { PASSWORD_HASHING } from '@/lib/auth/password-hashing';

function factsOf({ remoteAddress = '10.0.0.1', headers = {}, url = '/', publicUrl }) {
  noteRequestFacts({ headers, url, socket: { remoteAddress } }, { publicUrl });
  return new Headers(headers);
}

test.each([
  ['10.0.0.1', { remoteAddress: '::ffff:10.0.0.1' }],
  ['2001:db8:0:0::/64', { remoteAddress: '2001:DB8::7' }],
  ['2001:db8:0:5::/64', { remoteAddress: '2001:0db8::5:1:2:3:4' }],
  ['10.0.0.1', { headers: { 'x-forwarded-for': '10.0.0.2', 'x-nemo-address': '10.0.0.3' } }],
  ['10.0.0.3', { headers: { 'x-forwarded-for': '10.0.0.2, 10.0.0.3' }, publicUrl: 'https://a' }],
  ['10.0.0.1', { publicUrl: 'https://a' }],
])('the client is at %s, given %j', (address, request) => {
  expect(clientAddressIn(factsOf(request))).toBe(address);
});

test('signing in leads back with the query, and never off the site', () => {
  const query = pageQueryIn(factsOf({ url: '/submissions?user=%EB%84%A4&_rsc=1&verdict=WA' }));
  expect(destinationOf(`/submissions${query}`)).toBe('/submissions?user=%EB%84%A4&verdict=WA');
  expect(destinationOf('/?tag=dp')).toBe('/?tag=dp');
  for (const next of ['//other?a', '?//other', '/a?b\r\nc', '/\\other?a', 'https://other?a'])
    expect(destinationOf(next)).toBe('/');
});

test('a file is read before most of the passwords that were there first are hashed', async () => {
  let hashed = 0;
  const hashes = Array.from({ length: 12 }, () => PASSWORD_HASHING.hash('a').then(() => hashed++));
  await new Promise(setImmediate);
  await stat(import.meta.filename);
  // With all twelve in libuv's queue, the file would wait for nine.
  expect(hashed).toBeLessThan(9);
  await Promise.all(hashes);
});
