import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { connectToPostgres } from './open-postgres';
import { LOCKS } from './postgres-adapter';

const BEAT_MS = 1000;
/** After so long a silence, either end gives the session up, and the lock goes with it. */
const SILENCE_MS = 6000;

const END_WHEN_SILENT = `SELECT set_config(name, '${SILENCE_MS}', false) FROM pg_settings WHERE name = 'idle_session_timeout'`;
const TAKE_OR_KEEP = `SELECT pg_try_advisory_lock(${LOCKS.leader}) AS leads`;
const RESIGN = 'SELECT pg_advisory_unlock_all(), false AS leads';

export interface Contender {
  /** While it is not, another process may lead. */
  isFit(): boolean;
  setLeading(isLeading: boolean): void;
}

async function contendOn(
  client: pg.Client,
  contender: Contender,
  signal: AbortSignal,
): Promise<void> {
  client.on('error', () => contender.setLeading(false));
  await client.query(END_WHEN_SILENT);
  for (;;) {
    const { rows } = await client.query<{ leads: boolean }>(
      contender.isFit() ? TAKE_OR_KEEP : RESIGN,
    );
    contender.setLeading(rows[0].leads);
    await sleep(BEAT_MS, null, { signal });
  }
}

/**
 * Of the processes that share a database, the one that holds an advisory lock leads. PostgreSQL frees
 * it when that process dies. Returns the function that withdraws.
 */
export function contendForLead(url: string, contender: Contender): () => Promise<void> {
  const withdrawing = new AbortController();
  const { signal } = withdrawing;
  async function contend(): Promise<void> {
    while (!signal.aborted) {
      const client = await connectToPostgres(url, { query_timeout: SILENCE_MS }).catch(() => null);
      // Only the loss of the session ends it, or withdrawing.
      if (client) await contendOn(client, contender, signal).catch(() => {});
      contender.setLeading(false);
      await client?.end();
      await sleep(BEAT_MS, null, { signal }).catch(() => {});
    }
  }
  const contending = contend();
  return () => {
    withdrawing.abort();
    return contending;
  };
}
