import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { useEventStream } from './use-event-stream';

const LEAST_PAUSE_MS = 1000;

/** Renders the page anew after each event at `path`, but at most once a second. */
export function useLivePage(path: string | null): void {
  const router = useRouter();
  const pause = useRef<{ timer?: number; isBehind: boolean }>({ isBehind: false });
  useEffect(() => () => window.clearTimeout(pause.current.timer), []);

  function refresh(): void {
    router.refresh();
    const timer = window.setTimeout(() => {
      if (pause.current.isBehind) refresh();
      else pause.current = { isBehind: false };
    }, LEAST_PAUSE_MS);
    pause.current = { timer, isBehind: false };
  }
  useEventStream(path, () => {
    if (pause.current.timer === undefined) refresh();
    else pause.current.isBehind = true;
  });
}
