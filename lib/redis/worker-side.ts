import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import { Worker } from 'bullmq';
import type { Logger } from 'pino';
import type { Job } from '@/judge/jobs';
import {
  type Ending,
  endsJob,
  type FromWorker,
  type WorkerLink,
  type WorkerListener,
} from '../jobs/messages';
import { ALIVE_MS } from '../jobs/silence';
import type { RedisConnection } from './connection';
import {
  type Announcement,
  ANNOUNCEMENTS,
  blobKey,
  type News,
  type Order,
  ORDERS,
  queueOf,
  queueOptions,
  RELEASE,
} from './protocol';

/** BullMQ starts a job again that has lost its lock, as when the connection drops while it is taken. */
const LOCKING = { lockDuration: 10_000, stalledInterval: 5000, runRetryDelay: 500 };

/** Stands in for the scheduler on a worker's machine. The worker's own process never sees Redis. */
export class SiteOverRedis implements WorkerListener {
  private worker: WorkerLink | null = null;
  private consumer: Worker<Job, Ending> | undefined;
  /** Who waits for the end of each job. One that is sent again while it runs has several. */
  private readonly running = new Map<string, ((ending: Ending) => void)[]>();
  private readonly heartbeats = setInterval(() => this.sendStatus(), ALIVE_MS);
  private isRefused = false;

  constructor(
    private readonly redis: RedisConnection,
    private readonly log: Logger,
  ) {}

  async start(): Promise<void> {
    await this.redis.listen<Order>(ORDERS, (order) => {
      this.obey(order).catch((err: unknown) =>
        this.log.warn({ err }, 'Data could not be read from Redis'),
      );
    });
  }

  workerJoined(worker: WorkerLink): void {
    const { id, info } = worker;
    if (id !== this.worker?.id) {
      const options = { ...queueOptions(this.redis), ...LOCKING, concurrency: info.slots };
      this.consumer = new Worker<Job, Ending>(
        queueOf(id),
        (job) => this.run(id, String(job.id), job.data),
        options,
      )
        .on('completed', () => this.sendStatus())
        .on('error', () => {});
    }
    this.worker = worker;
    this.sendStatus();
  }

  workerSaid(_workerId: string, message: FromWorker): void {
    if (endsJob(message)) this.end(message);
    else void this.announce(this.worker, { type: 'said', message });
  }

  workerDied(): void {
    void this.consumer?.close(true);
    void this.announce(this.worker, { type: 'died' });
    this.worker = null;
    this.running.clear();
  }

  /** Waits until the results that have come are in Redis, unless it is away. */
  async close(): Promise<void> {
    clearInterval(this.heartbeats);
    const { worker } = this;
    this.worker = null;
    const closing = this.consumer?.close(!this.redis.isReady);
    for (const jobId of this.running.keys()) this.end({ type: 'stopped', jobId });
    await closing;
    await this.announce(worker, { type: 'stopped' });
  }

  private run(workerId: string, jobId: string, job: Job): Promise<Ending> {
    return new Promise((resolve) => {
      if (this.worker?.id !== workerId) return resolve({ type: 'stopped', jobId });
      const waiting = this.running.get(jobId) ?? [];
      this.running.set(jobId, [...waiting, resolve]);
      if (waiting.length === 0) this.worker.send({ type: 'job', jobId, job });
    });
  }

  private end(ending: Ending): void {
    for (const resolve of this.running.get(ending.jobId) ?? []) resolve(ending);
    this.running.delete(ending.jobId);
  }

  private async obey(order: Order): Promise<void> {
    const { worker } = this;
    if (order.workerId !== worker?.id) return;
    if (order.type === 'stop') {
      if (this.running.has(order.jobId)) worker.send({ type: 'stop', jobId: order.jobId });
    } else if (order.type === 'blob') {
      await this.passBlob(worker, order.hash, order.isReadable);
    } else if (!this.isRefused) {
      this.isRefused = true;
      this.log.error(
        `The site runs ${order.release} and this worker ${RELEASE}, so it gets no jobs. Install one release on both`,
      );
    }
  }

  private async passBlob(worker: WorkerLink, hash: string, isReadable: boolean): Promise<void> {
    if (!isReadable) return worker.send({ type: 'blob', hash, bytes: null });
    const { patient } = this.redis;
    const key = blobKey(worker.id, hash);
    const [deflated] = await Promise.all([patient.getBuffer(key), patient.del(key)]);
    // If Redis has lost it, the worker asks again.
    if (deflated) worker.send({ type: 'blob', hash, bytes: await promisify(inflate)(deflated) });
  }

  private sendStatus(): void {
    const { worker } = this;
    if (!worker) return;
    void this.announce(worker, {
      type: 'status',
      info: worker.info,
      running: [...this.running.keys()],
    });
  }

  private async announce(worker: WorkerLink | null, news: News): Promise<void> {
    if (!worker) return;
    const sender = { workerId: worker.id, host: worker.info.host, release: RELEASE };
    await this.redis.broadcast(ANNOUNCEMENTS, { ...news, ...sender } satisfies Announcement);
  }
}
