// The editor is 11 MB of script. Next would compress it again for each browser, on the cores that judge.
import { readdirSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import Negotiator from 'negotiator';
import { assetPath } from '@/judge/host/assets';

const TYPES: Partial<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
};

/** Has Next send the gzipped copy that the build left beside a script or a style sheet. */
export function preferCompressedAssets(next: RequestListener): RequestListener {
  const copies = new Set(
    readdirSync(assetPath('.next/static/chunks'))
      .filter((name) => name.endsWith('.gz'))
      .map((name) => `/_next/static/chunks/${name}`),
  );
  return (request, response) => {
    const { method, headers, url = '' } = request;
    const [address] = url.split('?');
    const type = TYPES[path.extname(address)];
    const wantsWhole =
      method === 'GET' && !headers.range && !headers['if-match'] && !headers['if-unmodified-since'];
    if (
      type &&
      wantsWhole &&
      copies.has(`${address}.gz`) &&
      new Negotiator(request).encoding(['gzip'])
    ) {
      request.url = `${address}.gz`;
      response
        .setHeader('Content-Type', type)
        .setHeader('Content-Encoding', 'gzip')
        .setHeader('Vary', 'Accept-Encoding');
    }
    next(request, response);
  };
}
