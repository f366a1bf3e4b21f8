import { STATUS_CODES } from 'node:http';
import { MAX_STREAMS } from '../base/limits';
import { Refusal } from '../base/refusal';
import { translateRefusal } from '../base/translate-refusal';
import { CSV_TYPE } from '../files/csv';
import type { Locale } from '../i18n/locale';
import { getServices } from '../services';

const KEEP_ALIVE_MS = 20_000;
const COMMENT = Buffer.from(':\n\n');

export function refusalResponse(refusal: Refusal, locale: Locale): Response {
  const { status, key: code, details } = refusal;
  const detail = translateRefusal(refusal, locale);
  const headers = new Headers({
    'Content-Type': 'application/problem+json',
    'Content-Language': locale,
  });
  if (details.retryAfterSeconds) headers.set('Retry-After', `${details.retryAfterSeconds}`);
  if (status === 401) headers.set('WWW-Authenticate', 'Bearer');
  const body = { type: 'about:blank', title: STATUS_CODES[status], status, detail, code };
  return Response.json(body, { status, headers });
}

export function isEventStream({ headers }: Response): boolean {
  return headers.get('content-type') === 'text/event-stream';
}

export function toEvent(value: unknown): Buffer {
  return Buffer.from(`data: ${JSON.stringify(value ?? {})}\n\n`);
}

/** Sends each value as a server-sent event. `produce` gets a signal that says the reader has left. */
export function eventStream(produce: (signal: AbortSignal) => AsyncGenerator<unknown>): Response {
  const { streams } = getServices();
  if (streams.size >= MAX_STREAMS) {
    throw new Refusal(503, 'tooManyStreams', {
      params: { limit: MAX_STREAMS },
      retryAfterSeconds: 10,
    });
  }
  const readerLeft = new AbortController();
  const values = produce(readerLeft.signal);
  let keepAlive: NodeJS.Timeout;
  function release(): void {
    clearInterval(keepAlive);
    streams.delete(readerLeft);
  }
  const stream = new ReadableStream<Buffer>({
    start(controller) {
      streams.add(readerLeft);
      // Proxies close a connection that stays silent.
      keepAlive = setInterval(() => controller.enqueue(COMMENT), KEEP_ALIVE_MS);
    },
    async pull(controller) {
      const next = await values.next().catch((error: unknown) => {
        release();
        throw error;
      });
      if (readerLeft.signal.aborted) return;
      if (!next.done) return controller.enqueue(toEvent(next.value));
      release();
      controller.close();
    },
    async cancel() {
      release();
      readerLeft.abort();
      await values.return(undefined);
    },
  });
  return new Response(stream, {
    headers: {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-cache, no-transform',
      'X-Accel-Buffering': 'no',
    },
  });
}

/** An empty reply that sets or clears the session's cookie. */
export function cookieResponse({ headers }: { headers: Headers }): Response {
  const cookies = headers.getSetCookie().map((cookie): [string, string] => ['Set-Cookie', cookie]);
  return new Response(null, { status: 204, headers: cookies });
}

/** `name` has nothing that a header would need escaped. */
export function csvResponse(name: string, text: string): Response {
  return new Response(text, {
    headers: {
      'Content-Type': CSV_TYPE,
      'Content-Disposition': `attachment; filename="${name}.csv"`,
      'Cache-Control': 'no-store',
    },
  });
}
