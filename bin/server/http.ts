import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { SetupError } from '@/judge/host/setup-error';
import { noteArrival, noteRequestFacts } from '@/lib/api/request-facts';
import type { Settings } from '@/lib/base/settings';

const TIMEOUTS = {
  // Longer than clients and proxies keep an idle connection, so that they are the ones to close it.
  keepAliveTimeout: 75_000,
  // For a request to arrive whole: the largest upload does at 300 kbit/s.
  requestTimeout: 2 * 60 * 60 * 1000,
};

function explainListenFailure({ code }: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what uses it, or choose another, as in PORT=${port + 1}.`;
  if (code === 'EACCES') return `You may not listen on port ${port}. Set PORT to 1024 or above.`;
  return `Cannot listen on ${host} (${code}). Set NEMO_HOST to an address of this machine, or to 0.0.0.0.`;
}

/** Pages load nothing from another host, and run no script that we did not put there. */
function setSecurityHeaders(
  request: IncomingMessage,
  response: ServerResponse,
  dev: boolean,
): void {
  const nonce = randomBytes(16).toString('base64');
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${dev ? " 'unsafe-eval'" : ''}`,
    // Monaco and KaTeX position things with inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
  // Next finds the nonce for its own scripts in the request.
  Object.assign(request.headers, { 'content-security-policy': policy, 'x-nonce': nonce });
  response.setHeader('Content-Security-Policy', policy);
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Referrer-Policy', 'same-origin');
}

/** As in `/problems/100%`. Next fails on such a path, and a NUL is in no name that can be stored. */
function escapeUnreadablePath(request: IncomingMessage): void {
  const { url = '' } = request;
  const [path] = url.split('?');
  try {
    if (!decodeURIComponent(path).includes('\0')) return;
  } catch {
    // It is taken as it was typed, like the NUL.
  }
  request.url = path.replaceAll('%', '%25') + url.slice(path.length);
}

function answerStarting(_request: IncomingMessage, response: ServerResponse): void {
  response.writeHead(503, {
    'Content-Type': 'application/problem+json',
    'Retry-After': '2',
    Refresh: '2',
  });
  const detail = 'Nemo Judge is starting. This page reloads by itself.';
  response.end(JSON.stringify({ title: 'Service Unavailable', status: 503, detail, ok: false }));
}

export interface HttpServer {
  server: Server;
  /** Until this is called, every request is told that the site is starting. */
  serveWith(handler: RequestListener): void;
  /** Gives requests that are under way a moment to end, then cuts them and all streams. */
  finish(graceMs: number): Promise<void>;
}

/** Takes the port before anything slow is done, so that a busy one is reported at once. */
export async function listen(settings: Settings, dev: boolean): Promise<HttpServer> {
  let current: RequestListener = answerStarting;
  const underWay = new Set<ServerResponse>();
  function answer(request: IncomingMessage, response: ServerResponse): void {
    escapeUnreadablePath(request);
    setSecurityHeaders(request, response, dev);
    noteRequestFacts(request, settings);
    underWay.add(response.on('close', () => underWay.delete(response)));
    if (request.method === 'GET') current(request, response);
    else noteArrival(request, () => current(request, response));
  }
  const server = createServer(TIMEOUTS, (request, response) => {
    // A pipelined response gets the socket in its turn. If the client leaves before that, Node never
    // closes it, so whatever had been opened for it would stay open.
    if (response.socket) answer(request, response);
    else response.once('socket', () => process.nextTick(answer, request, response));
  });
  try {
    await once(server.listen(settings.port, settings.host), 'listening');
  } catch (error) {
    throw new SetupError(explainListenFailure(error as NodeJS.ErrnoException, settings));
  }
  async function finish(graceMs: number): Promise<void> {
    const signal = AbortSignal.timeout(graceMs);
    const ending = [...underWay].filter(({ req }) => !req.url?.split('?')[0].endsWith('/events'));
    await Promise.allSettled(ending.map((response) => once(response, 'close', { signal })));
    server.closeAllConnections();
  }
  return { server, serveWith: (handler) => (current = handler), finish };
}
