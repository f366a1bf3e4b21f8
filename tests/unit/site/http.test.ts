import { once } from 'node:events';
import { expect, test } from 'vitest';
import { askUnanswered } from '../../support/unanswered';

const PATHS = ['/first', '/second', '/third'];

test('pipelined requests are all answered, in order', async () => {
  const { responses, client } = await askUnanswered(PATHS);
  let received = '';
  client.on('data', (text) => (received += text));
  for (const index of PATHS.keys()) {
    await expect.poll(() => responses[index]).toBeDefined();
    responses[index].end(responses[index].req.url);
  }
  await expect.poll(() => received.match(/(?<=\r\n\r\n)\/[a-z]+/g)).toEqual(PATHS);
});

test('a client that leaves with requests pipelined leaves no response open', async () => {
  const { responses, client } = await askUnanswered(PATHS);
  client.destroy();
  await once(responses[0], 'close');
  expect(responses.filter(({ closed }) => !closed).map(({ req }) => req.url)).toEqual([]);
});
