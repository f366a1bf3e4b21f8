import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { listen } from '@/bin/server/http';

/** Sends the requests at once on one connection, to the site's HTTP server with no pages behind it. */
export async function askUnanswered(paths: string[], wrap = (handler) => handler) {
  const { server, serveWith } = await listen({ host: '127.0.0.1', port: 0 }, false);
  const responses = [];
  serveWith(wrap((_request, response) => responses.push(response)));
  const client = connect(server.address().port, '127.0.0.1');
  onTestFinished(() => {
    client.destroy();
    server.close();
  });
  client.write(paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: site\r\n\r\n`).join(''));
  await expect.poll(() => responses.length).toBeGreaterThan(0);
  return { responses, client };
}
