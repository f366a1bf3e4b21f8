import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../support/cli';
import { HANGUL, inCp949 } from '../../support/encodings';
import { tempFolder } from '../../support/folders';
import { startServer } from '../../support/server';
import { RIGHT, rotateAfter, WRONG } from '../../support/solutions';

let server, learner;

beforeAll(async () => {
  server = await startServer();
  learner = await server.learner();
});
afterAll(() => server?.stop());

function submit({ name = 'a.py', content = RIGHT.source, args = [], env = {}, ...rest }) {
  const folder = tempFolder();
  if (content !== null) writeFileSync(path.join(folder, name), content);
  return runCli(['submit', rest.problem ?? 'rotate-image', name, ...args], {
    folder,
    env: { NEMO_SERVER: server.url, NEMO_TOKEN: learner.token, ...env },
  });
}

test('a CP949 file is decoded and judged, with a line for each test', async () => {
  const { source } = rotateAfter(`${HANGUL} = 1`);
  const { exitCode, output } = await submit({ content: inCp949(source.replaceAll('\n', '\r\n')) });
  const [, id, count] = /\nAccepted\. Submission #(\d+): (\d+) of \2 tests passed\n$/.exec(output);
  expect(output.match(/^ +\d+\/\d+ +AC +\d+ ms +[\d.]+ MB {2}\S+$/gm)).toHaveLength(Number(count));
  expect(exitCode).toBe(0);
  expect(await learner.get(`/submissions/${id}/source`)).toEqual({ language: 'python', source });
});

test('options win over the environment and the extension, and a wrong answer fails', async () => {
  const { exitCode, output } = await submit({
    name: 'a.cpp',
    content: WRONG.source,
    args: ['--language', 'python', '--server', `${server.url}/`, '--token', learner.token],
    env: { NEMO_SERVER: 'not an address', NEMO_TOKEN: 'stale' },
  });
  expect(output).toContain('Reference’s answer:\n[[7,4,1],[8,5,2],[9,6,3]]');
  expect(output).toContain('\nWrong answer. ');
  expect(exitCode).toBe(1);
});

test('after a wrong answer it prints the counterexample and its hint', async () => {
  const content =
    'def rotate(matrix):\n    matrix[:] = [list(row) for row in zip(*matrix)][::-1]\n';
  const { output } = await submit({ content });
  const [, id] = /Submission #(\d+)/.exec(output);
  const { input, expected, actual, hint } = await learner.get(`/submissions/${id}/counterexample`);
  expect(output).toContain(
    `Input:\n${input.trimEnd()}\n\nReference’s answer:\n${expected.trimEnd()}\n\nYour answer:\n${actual.trimEnd()}\n`,
  );
  expect(output).toContain(`\nHint: ${hint}\n`);
  expect(output).toContain(`${server.url}/submissions/${id}`);
});

test('after an endless loop it prints the smallest input and the line of the loop', async () => {
  const { output } = await submit({ content: rotateAfter('while len(matrix) > 1: pass').source });
  expect(output).toContain('Input:\n[[0,0],[0,0]]\n');
  expect(output).toContain('\n    2 |     while len(matrix) > 1: pass\n');
  expect(output).not.toContain('How the time grows');
});

test("it speaks the system's language, and prints no control codes of a program", async () => {
  const content = rotateAfter('raise ValueError("\\x1b[2Jgone")').source;
  const { output } = await submit({ content, env: { LC_ALL: 'ko_KR.UTF-8' } });
  expect(output).toMatch(/ValueError: .*gone[^]*\n런타임 /);
  expect(output).not.toContain('\x1b');
});

test.each([
  ['a.py cannot be read', { content: null }],
  ['a.py is not in UTF-8', { content: Buffer.from([0xff, 0xd8, 0xff]) }],
  ['a.py is not text', { content: Buffer.from('7f454c460200', 'hex') }],
  ['at most 256 KB', { content: '#'.repeat(300_000) }],
  ['Add --language', { name: 'a.txt' }],
  ['--token or NEMO_TOKEN', { env: { NEMO_TOKEN: undefined } }],
  ['not a token', { env: { NEMO_TOKEN: '“nemo_abc”' } }],
  ['send a valid token', { env: { NEMO_TOKEN: 'nemo_unknown' } }],
  ['not an address', { env: { NEMO_SERVER: 'not an address' } }],
  ['no problem named nowhere', { problem: 'nowhere' }],
])('it fails with: %s', async (message, given) => {
  expect(await submit(given)).toEqual({ exitCode: 1, output: expect.stringContaining(message) });
});

test.each([
  ['No Nemo Judge answers', (_request, response) => response.end('<html>')],
  [
    'Submission #7 is still judged',
    ({ method }, response) =>
      method === 'POST' ? response.writeHead(201).end('{"id":7}') : response.destroy(),
  ],
])('with a server that misbehaves, it fails with: %s', async (message, respond) => {
  const other = createServer(respond).listen(0, '127.0.0.1');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  const env = { NEMO_SERVER: `127.0.0.1:${other.address().port}` };
  expect(await submit({ env })).toEqual({ exitCode: 1, output: expect.stringContaining(message) });
});
