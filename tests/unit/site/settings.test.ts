import { availableParallelism } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parseSettings } from '@/lib/settings';

const FOLDERS = { dataDir: path.resolve('/data'), cacheDir: path.resolve('/cache') };

test('with nothing set, the site is for this machine only and has no password', () => {
  expect(parseSettings({}, FOLDERS)).toMatchObject({
    ...FOLDERS,
    port: 3000,
    host: '127.0.0.1',
    adminPassword: undefined,
    submissionsPerMinute: 30,
    workers: availableParallelism(),
    timeFactor: 1,
    sandbox: undefined,
  });
});

test('an empty variable counts as unset', () => {
  const empty = { PORT: '', NEMO_WORKERS: ' ', NEMO_ADMIN_PASSWORD: '', REDIS_URL: '' };
  expect(parseSettings(empty, FOLDERS)).toEqual(parseSettings({}, FOLDERS));
});

test('given values are read, and folders made absolute', () => {
  const given = { PORT: '8080', NEMO_WORKERS: '0', NEMO_TIME_FACTOR: '2.5', NEMO_DATA_DIR: 'here' };
  expect(parseSettings(given, FOLDERS)).toMatchObject({
    port: 8080,
    workers: 0,
    timeFactor: 2.5,
    dataDir: path.join(process.cwd(), 'here'),
  });
});

test.each([
  ['PORT', '70000', 'from 0 to 65535'],
  ['PORT', 'eighty', 'whole number'],
  ['NEMO_WORKERS', '1.5', 'whole number'],
  ['NEMO_SUBMISSIONS_PER_MINUTE', '-1', 'from 0'],
  ['NEMO_TIME_FACTOR', '0', 'from 0.1 to 100'],
  ['DATABASE_URL', 'mysql://host/name', 'postgres://'],
  ['REDIS_URL', 'localhost:6379', 'redis://'],
  ['NEMO_LANGUAGES', 'python, cobol', 'only these'],
  ['NEMO_SANDBOX', 'docker', 'one of bubblewrap'],
  ['NEMO_ADMIN_PASSWORD', 'short', '8 to 128 characters'],
])('%s=%s is refused by name, with the rule', (name, value, rule) => {
  expect(() => parseSettings({ [name]: value }, FOLDERS)).toThrow(new RegExp(`^${name} .*${rule}`));
});
