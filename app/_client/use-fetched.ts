import { useLocale } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { type InputOf, type JsonRoute, type ReplyOf, requestOf } from '@/lib/api/routes';
import { detailOf, useApi } from './api';

export interface Fetched<Reply> {
  reply?: Reply;
  error?: string;
}

/**
 * What a route gives; nothing while it loads, or while `input` is null. A new body, language or
 * `revision` asks again, and the old reply stays meanwhile.
 */
export function useFetched<R extends JsonRoute>(
  route: R,
  input: InputOf<R> | null,
  { revision }: { revision?: unknown } = {},
): Fetched<ReplyOf<R>> {
  const api = useApi();
  const locale = useLocale();
  const { address, body } = input ? requestOf(route, input, locale) : {};
  const [latest, setLatest] = useState<Fetched<ReplyOf<R>> & { address?: string }>({});
  const ask = useEffectEvent((signal: AbortSignal) => {
    if (!input) return;
    api(route, input, { signal }).then(
      (reply) => signal.aborted || setLatest({ address, reply }),
      (error: unknown) => signal.aborted || setLatest({ address, error: detailOf(error) }),
    );
  });
  useEffect(() => {
    const outdated = new AbortController();
    ask(outdated.signal);
    return () => outdated.abort();
  }, [address, body, locale, revision]);
  return latest.address === address ? latest : {};
}
