// Sends open pages their board after each change. However many there are, they take turns and let
// other requests in between, so a crowd gets its updates later and holds up no page.
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { seesEveryName } from '../access/filters';
import type { Person } from '../accounts/accounts';
import { EncodedJson } from '../base/encoded-json';
import { isRefusal } from '../base/refusal';
import { giveWay } from '../give-way';
import type { Services } from '../services';
import type { Board, BoardView } from './board';

const LEAST_PAUSE_MS = 500;
/** A site that is never idle still sends its updates. */
const LONGEST_REST_MS = 40;

type ViewOf = (person: Person | null) => Promise<EncodedJson>;

let lastTurn: Promise<unknown> = Promise.resolve();
const recent = new LRUCache<string, { readAt: number; viewOf: ViewOf }>({ max: 100 });

function inTurn<Result>(services: Services, work: () => Promise<Result>): Promise<Result> {
  const rest = () => giveWay(services, LONGEST_REST_MS);
  const result = lastTurn.then(work);
  lastTurn = result.then(rest, rest);
  return result;
}

export interface Watched {
  /** Boards with equal keys are the same, for readers who see the same names. */
  key: unknown[];
  read: () => Promise<Board<BoardView>>;
}

/** Another reader's board will do, if it was read just now, and after this reader heard of the change. */
async function readSince(
  heardAt: number,
  watched: Watched,
  reader: Person | null,
): Promise<ViewOf> {
  const key = JSON.stringify([watched.key, seesEveryName(reader)]);
  const kept = recent.get(key);
  const readAt = performance.now();
  const oldest = Math.max(heardAt, readAt - LEAST_PAUSE_MS);
  if (kept && kept.readAt > oldest) return kept.viewOf;
  const board = await watched.read();
  const withOwnRow = EncodedJson.extending(board.shared, 'mine');
  const viewOf: ViewOf = async (person) => withOwnRow(person && (await board.rowOf(person)));
  recent.set(key, { readAt, viewOf });
  return viewOf;
}

/** The board now and whenever it differs. An empty event ends it: its problem is no longer open. */
export async function* watchBoard(
  services: Services,
  person: Person | null,
  watched: Watched,
  signal: AbortSignal,
): AsyncGenerator<EncodedJson | null> {
  async function look(heardAt: number): Promise<EncodedJson | null> {
    if (signal.aborted) return null;
    try {
      const viewOf = await readSince(heardAt, watched, person);
      return await viewOf(person);
    } catch (error) {
      if (isRefusal(error)) return null;
      throw error;
    }
  }

  let sent: EncodedJson | undefined;
  for await (const _change of services.events.changes(['leaderboard', 'sets'], signal)) {
    const heardAt = performance.now();
    const view = await inTurn(services, () => look(heardAt));
    if (view === null || !sent?.equals(view)) yield view;
    if (view === null) return;
    sent = view;
    await sleep(LEAST_PAUSE_MS);
  }
}
