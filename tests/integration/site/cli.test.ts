import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../scripts/scratch-servers.js';
import { runCli } from '../../support/cli';
import { PASSWORD } from '../../support/client';
import { tempFolder } from '../../support/folders';
import { startServer } from '../../support/server';

const failure = (line) => ({ exitCode: 1, output: expect.stringMatching(`^.*${line}.*\n$`) });

test.each([
  '',
  'serve',
  'worker',
  'user add',
  'user passwd',
  'user promote',
  'problem verify',
  'submit',
])('nemo-judge %s --help', async (command) => {
  const args = [...command.split(' ').filter(Boolean), '--help'];
  expect(await runCli(args, { folder: tempFolder() })).toEqual({
    exitCode: 0,
    output: expect.stringContaining(`Usage: nemo-judge ${command}`),
  });
});

test.each([
  ['dance', '', 'unknown command'],
  ['worker', '', 'needs REDIS_URL'],
  ['user add', '', 'missing required argument'],
  ['user add ann', '', 'No password was given'],
  ['user add ann', 'short\n', '8 to 128 characters'],
  ['user passwd nobody', '', 'no account named nobody'],
  ['user promote nobody', '', 'no account named nobody'],
])('nemo-judge %s with the input %j fails in one line', async (command, input, line) => {
  expect(await runCli(command.split(' '), { folder: tempFolder(), input })).toEqual(failure(line));
});

test('user add, promote and passwd get an admin back in while the site runs', async () => {
  const server = await startServer({ NEMO_WORKERS: '0', NEMO_ADMIN_PASSWORD: undefined });
  onTestFinished(() => server.stop());
  const user = (args, input) => runCli(['user', ...args], { folder: server.folder, input });
  const statusFor = async (client) =>
    (await client.send('GET', '/problems/decompression/tests')).status;
  expect(server.output()).toMatch(/one-time link: http:\S+\/setup\?token=[\w-]{24}\n/);
  await expect(server.learner('Admin')).rejects.toThrow('409');

  expect((await user(['add', '선생님'], `${PASSWORD}\r\n`)).exitCode).toBe(0);
  expect(await user(['add', '선생님'], PASSWORD)).toEqual(failure('is taken'));
  const teacher = await server.stranger.signIn('선생님');
  expect(await statusFor(teacher)).toBe(403);

  expect((await user(['promote', '선생님'])).exitCode).toBe(0);
  expect(await statusFor(teacher)).toBe(200);

  expect((await user(['passwd', '선생님'], 'another password')).exitCode).toBe(0);
  expect(await statusFor(teacher)).toBe(401);
  await expect(server.stranger.signIn('선생님')).rejects.toThrow('401');
  expect(await statusFor(await server.stranger.signIn('선생님', 'another password'))).toBe(200);

  await user(['add', '--admin', 'admin'], PASSWORD);
  expect(await statusFor(await server.admin())).toBe(200);
});

describe('serve', () => {
  test('names a busy port and the fix', async () => {
    const occupant = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => occupant.close());
    await once(occupant, 'listening');
    const env = { PORT: `${occupant.address().port}` };
    const result = await runCli(['serve'], { folder: tempFolder(), env });
    expect(result).toEqual(failure(`Port ${env.PORT} is in use.*PORT=`));
  });

  test('names a data folder that it cannot write to', async () => {
    const folder = tempFolder();
    // Permissions do not stop root, but a file in the way stops anyone.
    writeFileSync(path.join(folder, 'data'), '');
    expect(await runCli(['serve'], { folder })).toEqual(failure('Cannot write to .*NEMO_DATA_DIR'));
  });

  test('reads .env, even as PowerShell writes it, and names a bad setting', async () => {
    const folder = tempFolder();
    writeFileSync(path.join(folder, '.env'), '\ufeffNEMO_WORKERS=many\r\n', 'utf16le');
    expect(await runCli(['serve'], { folder })).toEqual(failure('NEMO_WORKERS must be'));
  });

  test.each([
    [
      'REDIS_URL',
      'redis://:secret@127.0.0.1:PORT',
      'Cannot reach Redis at 127.0.0.1:\\d+ .*REDIS_URL',
    ],
    [
      'DATABASE_URL',
      'postgres://nemo:secret@127.0.0.1:PORT/nemo',
      'Cannot open PostgreSQL at 127.0.0.1:\\d+/nemo .*DATABASE_URL',
    ],
  ])('names a %s that leads nowhere, and keeps its password to itself', async (name, url, line) => {
    const env = { [name]: url.replace('PORT', await freePort()) };
    const result = await runCli(['serve'], { folder: tempFolder(), env });
    expect(result).toEqual(failure(line));
    expect(result.output).not.toContain('secret');
  });
});
