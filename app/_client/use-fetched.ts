import { useEffect, useState } from 'react';
import { detailOf, useApi } from './api';

export interface Fetched<Reply> {
  reply?: Reply;
  error?: string;
}

interface Options {
  /** A new one asks again, keeping the old reply meanwhile. */
  revision?: unknown;
  /** Makes the request a POST. It must keep its identity between renders. */
  body?: object;
}

/** What the API gives; nothing yet while it loads. */
export function useFetched<Reply>(
  path: string | null,
  { revision, body }: Options = {},
): Fetched<Reply> {
  const api = useApi();
  const [latest, setLatest] = useState<Fetched<Reply> & { path?: string }>({});
  useEffect(() => {
    if (path === null) return;
    const outdated = new AbortController();
    const { signal } = outdated;
    api<Reply>(body ? 'POST' : 'GET', path, { body, signal }).then(
      (reply) => signal.aborted || setLatest({ path, reply }),
      (error: unknown) => signal.aborted || setLatest({ path, error: detailOf(error) }),
    );
    return () => outdated.abort();
  }, [api, path, revision, body]);
  return latest.path === path ? latest : {};
}
