import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parseSettings, SETTING_NAMES } from '@/lib/base/settings';

const FOLDERS = { dataDir: path.resolve('/data'), cacheDir: path.resolve('/cache') };

test('with nothing set, the site is for this machine only and has no password', () => {
  expect(parseSettings({}, FOLDERS)).toMatchObject({
    ...FOLDERS,
    port: 3000,
    host: '127.0.0.1',
    adminPassword: undefined,
    submissionsPerMinute: 30,
    workers: availableParallelism(),
    searchesAfterAc: true,
    timeFactor: 1,
    sandbox: undefined,
    backupsKept: 7,
    logLevel: 'info',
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
  ['NEMO_PUBLIC_URL', 'judge.example.org', 'https://'],
  ['NEMO_PUBLIC_URL', 'https://example.org/judge', 'no path'],
  ['NEMO_SEARCH_AFTER_AC', 'sometimes', 'on or off'],
  ['NEMO_COURSE', 'half', 'on or off'],
  ['NEMO_LOG_LEVEL', 'loud', 'one of debug'],
  ['NEMO_METRICS_TOKEN', 'short', '16 or more'],
  ['NEMO_SANDBOX', 'docker', 'one of bubblewrap'],
  ['NEMO_ADMIN_PASSWORD', 'short', '8 to 128 characters'],
])('%s=%s is refused by name, with the rule', (name, value, rule) => {
  expect(() => parseSettings({ [name]: value }, FOLDERS)).toThrow(new RegExp(`^${name} .*${rule}`));
});

test('.env.example lists every setting and no other, each with a value that is allowed', () => {
  const listed = [...readFileSync('.env.example', 'utf8').matchAll(/^#(\w+)=(.*)$/gm)].map(
    (match) => match.slice(1),
  );
  expect(listed.map(([name]) => name).sort()).toEqual(SETTING_NAMES.toSorted());
  expect(() => parseSettings(Object.fromEntries(listed), FOLDERS)).not.toThrow();
});

test('the manual has a row for every setting', () => {
  const manual = readFileSync('docs/settings.md', 'utf8');
  expect(SETTING_NAMES.filter((name) => !manual.includes(`| \`${name}\` `))).toEqual([]);
});
