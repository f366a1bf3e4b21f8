import { createParser } from 'eventsource-parser';
import { useLocale } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { type EventOf, type InputOf, requestOf, type StreamRoute } from '@/lib/api/routes';
import type { Locale } from '@/lib/i18n/locale';

const RECONNECT_MS = 2000;

/** Reads a stream to its end. An EventSource could not tell a refusal from a server that is away. */
async function follow(
  address: string,
  locale: Locale,
  signal: AbortSignal,
  onData: (json: string) => void,
): Promise<'ended' | 'refused' | 'failed'> {
  try {
    const headers = { Accept: 'text/event-stream', 'Accept-Language': locale };
    const response = await fetch(address, { headers, signal, cache: 'no-store' });
    if ([401, 403, 404].includes(response.status)) return 'refused';
    if (!response.ok || !response.body) return 'failed';
    const parser = createParser({ onEvent: ({ data }) => signal.aborted || onData(data) });
    const write = (text: string) => parser.feed(text);
    await response.body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
    return 'ended';
  } catch {
    return 'failed';
  }
}

/**
 * Follows server-sent events while `input` is set and the tab is visible. A browser opens only six
 * connections to a host, so hidden tabs let go. Every stream starts with the current state, so
 * connecting again catches up. Returns whether the connection is lost.
 */
export function useEventStream<R extends StreamRoute>(
  route: R,
  input: InputOf<R> | null,
  onEvent: (event: EventOf<R>) => void,
  onRefused?: () => void,
): boolean {
  const locale = useLocale();
  const address = input && requestOf(route, input, locale).address;
  const [lostAddress, setLostAddress] = useState<string | null>(null);
  const receive = useEffectEvent((json: string) => {
    setLostAddress(null);
    onEvent(JSON.parse(json) as EventOf<R>);
  });
  const giveUp = useEffectEvent(() => {
    setLostAddress(null);
    onRefused?.();
  });
  useEffect(() => {
    if (address === null) return;
    let connection = new AbortController();
    let retry: number | undefined;
    const disconnect = () => {
      connection.abort();
      window.clearTimeout(retry);
    };
    const connect = () => {
      disconnect();
      if (document.hidden) return;
      const { signal } = (connection = new AbortController());
      void follow(address, locale, signal, receive).then((outcome) => {
        if (signal.aborted) return;
        if (outcome === 'refused') return giveUp();
        if (outcome === 'failed') setLostAddress(address);
        retry = window.setTimeout(connect, RECONNECT_MS);
      });
    };
    connect();
    const listening = new AbortController();
    document.addEventListener('visibilitychange', connect, { signal: listening.signal });
    // A connection that was cut, and not closed, stays silent for minutes. A new one tells at once.
    window.addEventListener('offline', connect, { signal: listening.signal });
    window.addEventListener('online', connect, { signal: listening.signal });
    return () => {
      listening.abort();
      disconnect();
    };
  }, [address, locale]);
  return address !== null && address === lostAddress;
}
