// Next compresses a page piece by piece on other threads, and each piece waits twice for its turn in
// the event loop. On a busy site that takes as long as rendering. No page streams, so none needs it.
import type { RequestListener, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';

/** Twice as quick as the default, for a tenth more bytes. */
const LEVEL = 3;
const PAGE_TYPE = /^text\/(html|x-component)\b/;

function compressAtEnd(response: ServerResponse): void {
  const pieces: Buffer[] = [];
  const end = response.end.bind(response);
  Object.assign(response, {
    write(piece: string | Uint8Array): boolean {
      pieces.push(Buffer.from(piece));
      return true;
    },
    end(last: string | Uint8Array = ''): ServerResponse {
      const body = gzipSync(Buffer.concat([...pieces, Buffer.from(last)]), { level: LEVEL });
      response.end = end;
      response.setHeader('Content-Encoding', 'gzip').setHeader('Content-Length', body.length);
      return end(body);
    },
  });
}

/** Next flushes the headers before a page's first piece, and leaves alone what is encoded already. */
export function compressPagesWhole(next: RequestListener): RequestListener {
  return (request, response) => {
    const flushHeaders = response.flushHeaders.bind(response);
    response.flushHeaders = () => {
      const isPage = PAGE_TYPE.test(String(response.getHeader('Content-Type')));
      if (isPage && new Negotiator(request).encoding(['gzip'])) compressAtEnd(response);
      else flushHeaders();
    };
    next(request, response);
  };
}
