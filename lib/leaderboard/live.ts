// Sends open pages their board after each change. However many there are, they take turns and let
// other requests in between, so a crowd gets its updates later and holds up no page.
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Person } from '../accounts/accounts';
import { mayViewPeople } from '../accounts/visibility';
import { giveWay } from '../give-way';
import { isRefusal } from '../refusal';
import type { Services } from '../services';
import type { Board } from './board';

const LEAST_PAUSE_MS = 500;
/** A site that is never idle still sends its updates. */
const LONGEST_REST_MS = 40;

let lastTurn: Promise<unknown> = Promise.resolve();
const recent = new LRUCache<string, { readAt: number; board: Board<unknown> }>({ max: 100 });

const rest = () => giveWay(LONGEST_REST_MS);

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lastTurn.then(work);
  lastTurn = result.then(rest, rest);
  return result;
}

export interface Watched<View> {
  /** Boards with equal keys are the same. */
  key: unknown[];
  read: () => Promise<Board<View>>;
}

/** Another reader's board will do, if it was read just now, and after this reader heard of the change. */
async function readSince<View>(heardAt: number, watched: Watched<View>): Promise<Board<View>> {
  const key = JSON.stringify(watched.key);
  const kept = recent.get(key);
  const readAt = performance.now();
  const oldest = Math.max(heardAt, readAt - LEAST_PAUSE_MS);
  if (kept && kept.readAt > oldest) return kept.board as Board<View>;
  const board = await watched.read();
  recent.set(key, { readAt, board });
  return board;
}

/** The board now and whenever it differs. An empty event ends it: the reader may no longer see it. */
export async function* watchBoard<View>(
  services: Services,
  person: Person | null,
  watched: Watched<View>,
  signal: AbortSignal,
): AsyncGenerator<View | null> {
  async function look(heardAt: number): Promise<View | null> {
    if (signal.aborted) return null;
    const where = { id: person?.id, suspendedAt: null };
    const isSignedIn = person !== null && (await services.db.user.count({ where })) > 0;
    if (!isSignedIn && !(await mayViewPeople(services, null))) return null;
    try {
      return await (await readSince(heardAt, watched)).viewFor(person);
    } catch (error) {
      if (isRefusal(error)) return null;
      throw error;
    }
  }

  let sent = '';
  for await (const _change of services.events.changes('leaderboard', signal)) {
    const heardAt = performance.now();
    const view = await inTurn(() => look(heardAt));
    const text = JSON.stringify(view);
    if (text !== sent) yield view;
    if (view === null) return;
    sent = text;
    await sleep(LEAST_PAUSE_MS);
  }
}
