// Sends open pages their board after each change. However many there are, they take turns and let
// other requests in between, so a crowd gets its updates later and holds up no page for long.
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { hashOf } from '@/judge/host/hash';
import { seesEveryName } from '../access/filters';
import type { Person } from '../accounts/person';
import { isRefusal } from '../base/refusal';
import type { Services } from '../services';
import { type Board, type BoardView, viewFor } from './board';

const LEAST_PAUSE_MS = 500;

export interface Watched<View extends BoardView> {
  /** Boards with equal keys are the same, for readers who see the same names. */
  key: unknown[];
  read: () => Promise<Board<View>>;
  /** Refuses this reader. `read` cannot be relied on for that, since another's board may be at hand. */
  requireAccess?: () => Promise<void>;
}

interface Reading<View extends BoardView> {
  readAt: number;
  board: Board<View>;
  /** Of the part that its readers share. */
  hash: string;
}

const recent = new LRUCache<string, Reading<BoardView>>({ max: 100 });
const oneAtATime = pLimit(1);

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return oneAtATime(() => setImmediate().then(work));
}

/** Another reader's board will do, if it was read just now, and after this reader heard of the change. */
async function readSince<View extends BoardView>(
  heardAt: number,
  watched: Watched<View>,
  reader: Person | null,
): Promise<Reading<View>> {
  const key = JSON.stringify([watched.key, seesEveryName(reader)]);
  const kept = recent.get(key) as Reading<View> | undefined;
  const readAt = performance.now();
  if (kept && kept.readAt > Math.max(heardAt, readAt - LEAST_PAUSE_MS)) return kept;
  const board = await watched.read();
  const reading = { readAt, board, hash: hashOf(JSON.stringify(board.shared)) };
  recent.set(key, reading);
  return reading;
}

/** The board now and whenever it differs. An empty event ends it: its problem is no longer open. */
export async function* watchBoard<View extends BoardView>(
  services: Services,
  person: Person | null,
  watched: Watched<View>,
  signal: AbortSignal,
): AsyncGenerator<View | null> {
  async function look(heardAt: number): Promise<{ view: View; stamp: string } | null> {
    if (signal.aborted) return null;
    try {
      const { board, hash } = await readSince(heardAt, watched, person);
      const view = await viewFor(board, person);
      await watched.requireAccess?.();
      return { view, stamp: JSON.stringify([hash, view.mine]) };
    } catch (error) {
      if (isRefusal(error)) return null;
      throw error;
    }
  }

  let sentStamp: string | undefined;
  for await (const _change of services.events.changes(['leaderboard', 'sets'], signal)) {
    const heardAt = performance.now();
    const seen = await inTurn(() => look(heardAt));
    if (!seen) {
      yield null;
      return;
    }
    if (seen.stamp !== sentStamp) yield seen.view;
    sentStamp = seen.stamp;
    await sleep(LEAST_PAUSE_MS);
  }
}
