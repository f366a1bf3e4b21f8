import { useEffect, useState } from 'react';
import { detailOf, useApi } from './api';

export interface Fetched<Reply> {
  reply?: Reply;
  error?: string;
}

/** What a GET gives; nothing yet while it loads. A new `revision` asks again, keeping the old reply. */
export function useFetched<Reply>(path: string | null, revision?: unknown): Fetched<Reply> {
  const api = useApi();
  const [latest, setLatest] = useState<Fetched<Reply> & { path?: string }>({});
  useEffect(() => {
    if (path === null) return;
    const outdated = new AbortController();
    const { signal } = outdated;
    api<Reply>('GET', path, { signal }).then(
      (reply) => signal.aborted || setLatest({ path, reply }),
      (error: unknown) => signal.aborted || setLatest({ path, error: detailOf(error) }),
    );
    return () => outdated.abort();
  }, [api, path, revision]);
  return latest.path === path ? latest : {};
}
