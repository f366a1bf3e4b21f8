import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { hashOf } from '@/judge/host/hash';
import { ENDPOINTS } from '@/lib/api/endpoints';
import type { Metrics } from '@/lib/operations/metrics';
import type { Services } from '@/lib/services';

/** `{` sorts after letters, so `/submissions/all` is tried before `/submissions/{id}`. */
const ROUTES = [...new Set(Object.values(ENDPOINTS).map(({ path }) => `/api/v1${path}`))]
  .sort()
  .map((route) => ({ route, pattern: new RegExp(`^${route.replace(/\{\w+\}/g, '[^/]+')}$`) }));

/** One of a fixed few, so that visitors can neither invent series nor write into the log. */
function routeOf(path: string): string {
  if (path.startsWith('/_next/')) return 'asset';
  if (!path.startsWith('/api/')) return 'page';
  return ROUTES.find(({ pattern }) => pattern.test(path))?.route ?? 'unknown';
}

function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(token)));
}

async function answerScrape(
  metrics: Metrics,
  token: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (hasToken(request, token)) {
    const text = await metrics.read();
    response
      .writeHead(200, { 'Content-Type': metrics.contentType, 'Cache-Control': 'no-store' })
      .end(text);
  } else {
    response
      .writeHead(401, { 'WWW-Authenticate': 'Bearer' })
      .end('Send NEMO_METRICS_TOKEN as a bearer token.\n');
  }
}

/** Returns what wraps the site's handler, to log and count its requests and to answer `/metrics`. */
export async function createMonitor(
  services: Services,
): Promise<(site: RequestListener) => RequestListener> {
  const { log, settings } = services;
  const { metricsToken } = settings;
  const metrics = metricsToken
    ? (await import('@/lib/operations/metrics')).createMetrics(services)
    : null;
  if (!metrics && !log.isLevelEnabled('debug')) return (site) => site;

  return (site) => (request, response) => {
    const { method = 'GET', url = '' } = request;
    const [path] = url.split('?');
    if (metrics && metricsToken && path === '/metrics') {
      return void answerScrape(metrics, metricsToken, request, response).catch((err: unknown) => {
        log.error({ err }, 'The metrics could not be read');
        response.writeHead(500).end();
      });
    }
    const started = performance.now();
    response.once('close', () => {
      const elapsedMs = Math.round(performance.now() - started);
      const answered = { method, route: routeOf(path), status: response.statusCode, elapsedMs };
      log.debug(answered, 'Answered');
      metrics?.countRequest(answered);
    });
    site(request, response);
  };
}
