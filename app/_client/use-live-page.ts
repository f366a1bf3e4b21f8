import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import type { EventOf, InputOf, StreamRoute } from '@/lib/api/routes';
import { useEventStream } from './use-event-stream';

const LEAST_PAUSE_MS = 1000;

/**
 * Renders the page anew after each event that `isNews`, but at most once a second. Returns
 * whether the connection is lost. Use it in place of a timer: when a refresh finds no server, Next
 * leaves for the browser's error page, and stays there.
 */
export function useLivePage<R extends StreamRoute>(
  route: R,
  input: InputOf<R> | null,
  isNews: (event: EventOf<R>) => boolean = () => true,
): boolean {
  const router = useRouter();
  const pause = useRef<{ timer?: number; isBehind: boolean }>({ isBehind: false });

  function refresh(): void {
    router.refresh();
    const timer = window.setTimeout(() => {
      if (pause.current.isBehind) refresh();
      else pause.current = { isBehind: false };
    }, LEAST_PAUSE_MS);
    pause.current = { timer, isBehind: false };
  }
  function catchUp(): void {
    if (pause.current.timer === undefined) refresh();
    else pause.current.isBehind = true;
  }
  // After a refusal, the page itself says why: it has gone, or needs a sign-in.
  const isLost = useEventStream(route, input, (event) => isNews(event) && catchUp(), catchUp);

  useEffect(
    () => () => {
      window.clearTimeout(pause.current.timer);
      pause.current = { isBehind: false };
    },
    [],
  );
  useEffect(() => {
    if (isLost) pause.current.isBehind = false;
  }, [isLost]);
  return isLost;
}
