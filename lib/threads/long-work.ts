import { serialize } from 'node:v8';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';

const KEPT_MB = 64;

/** For work that calls `inThread` hundreds of times. */
export interface LongWork {
  /** One call at a time, which leaves a thread for the texts that pages wait for. */
  inTurn<Result>(call: () => Promise<Result>): Promise<Result>;
  /** Callers with the same key share one run, and later ones get its result. A failure is not kept. */
  once<Result extends object>(key: string, work: () => Promise<Result>): Promise<Result>;
}

export function createLongWork(): LongWork {
  const results = new LRUCache<string, object, () => Promise<object>>({
    maxSize: KEPT_MB * 1024 * 1024,
    sizeCalculation: (result) => serialize(result).length,
    fetchMethod: (_key, _stale, { context: work }) => work(),
    ignoreFetchAbort: true,
  });
  return {
    inTurn: pLimit(1),
    once: <Result extends object>(key: string, work: () => Promise<Result>) =>
      results.forceFetch(key, { context: work }) as Promise<Result>,
  };
}
