import type { RequestListener } from 'node:http';
import type { Traffic } from '@/lib/give-way';

const NO_PAGE = /^\/(api|_next|editor)\//;

/** Tells work that can wait which pages people are waiting for. */
export function trackPages({ pagesUnderWay }: Traffic, next: RequestListener): RequestListener {
  return (request, response) => {
    if (!NO_PAGE.test(request.url ?? '')) {
      pagesUnderWay.add(response.once('close', () => pagesUnderWay.delete(response)));
    }
    next(request, response);
  };
}
