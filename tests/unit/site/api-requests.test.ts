import { expect, test } from 'vitest';
import { addressOf, requestOf } from '@/lib/api/routes';
import { classListQuery } from '@/lib/schemas';

test('a parameter stays one segment of the path, whatever it holds', () => {
  const params = { slug: 'paper', name: '그림 #1/$&?.png' };
  const { pathname, search, hash } = new URL(
    addressOf('GET /problems/{slug}/images/{name}', { params }),
    'http://site',
  );
  const segments = pathname.split('/').map(decodeURIComponent);
  expect(segments).toEqual(['', 'api', 'v1', 'problems', 'paper', 'images', params.name]);
  expect(search + hash).toBe('');
});

test('the server reads a query as it was given', () => {
  const query = { sheet: '1반 & 2반?', headings: 0, columns: ['name', 'ignore', 'password'] };
  const { address } = requestOf('POST /people', { query, bytes: new Blob([]) }, 'en');
  const sent = Object.fromEntries(new URL(address, 'http://site').searchParams);
  expect(classListQuery.parse(sent)).toEqual(query);
});

test('a link names its language, and leaves out what is not set', () => {
  const query = { period: undefined };
  expect(addressOf('GET /leaderboard/csv', { query })).toBe('/api/v1/leaderboard/csv');
  expect(addressOf('GET /leaderboard/csv', { query }, 'ko')).toBe(
    '/api/v1/leaderboard/csv?lang=ko',
  );
});
