import { useRouter } from 'next/navigation';
import { useMemo, useState } from 'react';
import type { EventOf, InputOf } from '@/lib/api/routes';
import { useEventStream } from '../_client/use-event-stream';

type BoardRoute = 'GET /leaderboard/events' | 'GET /problems/{slug}/board/events';
type Board<R extends BoardRoute> = Extract<EventOf<R>, { items: unknown[] }>;

/** An empty event says that the board is no longer for this reader. */
function isBoard<R extends BoardRoute>(event: EventOf<R>): event is Board<R> {
  return event.items !== undefined;
}

/**
 * Events carry the board itself, as rendering the page anew would cost the server far more. The page's
 * own is JSON text too, which React sends whole and not value by value.
 */
export function useLiveBoard<R extends BoardRoute>(
  route: R,
  input: InputOf<R>,
  renderedJson: string,
): { board: Board<R>; isLost: boolean } {
  const router = useRouter();
  const rendered = useMemo(() => JSON.parse(renderedJson) as Board<R>, [renderedJson]);
  const [latest, setLatest] = useState({ view: rendered, replaces: rendered });
  const isLost = useEventStream(
    route,
    input,
    (view) => (isBoard(view) ? setLatest({ view, replaces: rendered }) : router.refresh()),
    () => router.refresh(),
  );
  return { board: latest.replaces === rendered ? latest.view : rendered, isLost };
}
