import { useEffect, useEffectEvent } from 'react';

const RECONNECT_MS = 2000;

/**
 * Follows server-sent events while `path` is set and the tab is visible. A browser opens only six
 * connections to a host, so hidden tabs let go. Every stream starts with the current state.
 */
export function useEventStream(path: string | null, onData: (json: string) => void): void {
  const receive = useEffectEvent(onData);
  useEffect(() => {
    if (path === null) return;
    let source: EventSource | undefined;
    let retry: number | undefined;
    const disconnect = () => {
      source?.close();
      window.clearTimeout(retry);
    };
    const connect = () => {
      disconnect();
      if (document.hidden) return;
      source = new EventSource(`/api/v1${path}`);
      source.onmessage = (event: MessageEvent<string>) => receive(event.data);
      // The browser's own retry gives up for good on the 503 of a server that is restarting.
      source.onerror = () => {
        disconnect();
        retry = window.setTimeout(connect, RECONNECT_MS);
      };
    };
    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      document.removeEventListener('visibilitychange', connect);
      disconnect();
    };
  }, [path]);
}
