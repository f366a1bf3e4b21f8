// Jobs, data and results travel as BullMQ jobs: one queue to each worker, and one back from them all.
// The scheduler fills a worker's queue only as slots come free, so its own order of jobs holds.
import { deflateSync, inflateSync } from 'node:zlib';
import { Queue, Worker } from 'bullmq';
import type { Logger } from 'pino';
import type { FromWorker, WorkerInfo } from '../jobs/messages';
import type { RedisConnection } from './connection';

const PREFIX = 'nemo';

export const REPLIES = 'replies';
export interface Reply {
  workerId: string;
  message: FromWorker;
}

/** Broadcast on `WORKERS`, so that every web process hears it. */
export const WORKERS = 'workers';
export type Announcement = { workerId: string } & (
  | { type: 'alive'; info: WorkerInfo; holding: string[] }
  | { type: 'progress'; message: FromWorker }
  | { type: 'died' | 'stopped' }
);
export const HEARTBEAT_MS = 2000;

export function inboxOf(workerId: string): string {
  return `worker-${workerId}`;
}

function pack(letter: object): string {
  const bytes =
    'bytes' in letter && letter.bytes instanceof Buffer
      ? letter.bytes.toString('base64')
      : undefined;
  return deflateSync(JSON.stringify(bytes === undefined ? letter : { ...letter, bytes }), {
    level: 1,
  }).toString('base64');
}

function unpack(packed: string): unknown {
  const letter = JSON.parse(inflateSync(Buffer.from(packed, 'base64')).toString()) as {
    bytes?: unknown;
  };
  return typeof letter.bytes === 'string'
    ? { ...letter, bytes: Buffer.from(letter.bytes, 'base64') }
    : letter;
}

export interface Outbox<Letter> {
  /** Never fails. What is lost is noticed, since its job then goes missing from the heartbeats. */
  send(letter: Letter): Promise<void>;
  /** Deletes the queue. */
  discard(): Promise<void>;
}

export function openOutbox<Letter extends object>(
  redis: RedisConnection,
  name: string,
  log: Logger,
): Outbox<Letter> {
  const queue = new Queue<string>(name, {
    connection: redis.patient,
    prefix: PREFIX,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    streams: { events: { maxLen: 10 } },
  }).on('error', () => {});
  return {
    async send(letter) {
      try {
        await queue.add('letter', pack(letter));
      } catch (err) {
        log.warn({ err, queue: name }, 'A message could not be put in Redis');
      }
    },
    async discard() {
      await queue.obliterate({ force: true }).catch(() => {});
      await queue.close();
    },
  };
}

/** Letters come one at a time, in order. Returns the function that stops them. */
export function openInbox<Letter>(
  redis: RedisConnection,
  name: string,
  receive: (letter: Letter) => void,
): () => void {
  const consumer = new Worker<string>(
    name,
    ({ data }) => Promise.resolve(receive(unpack(data) as Letter)),
    {
      connection: redis.patient,
      prefix: PREFIX,
      runRetryDelay: 500,
    },
  ).on('error', () => {});
  return () => void consumer.close(true).catch(() => {});
}
