import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { Queue } from 'bullmq';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Job } from '@/judge/jobs';
import type { Ending, ToWorker, WorkerInfo } from '../jobs/messages';
import type { Scheduler } from '../jobs/scheduler';
import type { RedisConnection } from './connection';
import { blobKey, type Order, ORDERS, queueOf, queueOptions } from './protocol';

/** How long Redis keeps what nobody collects. */
const UNCLAIMED_SECONDS = 600;

/** One worker's queue, as a web process shows it to its scheduler. */
export class RemoteWorker {
  private readonly queue: Queue<Job, Ending, string>;
  /** The jobs that this process has sent, and not seen the end of. */
  private readonly sent = new Set<string>();
  /** A job that was still being added would look lost. */
  private readonly oneAtATime = pLimit(1);
  private offeredSlots: number | undefined;
  private isQuiet = false;

  constructor(
    private readonly id: string,
    private info: WorkerInfo,
    private readonly redis: RedisConnection,
    private readonly site: { scheduler: Scheduler; log: Logger },
  ) {
    const unclaimed = { age: UNCLAIMED_SECONDS };
    this.queue = new Queue<Job, Ending, string>(queueOf(id), {
      ...queueOptions(redis),
      defaultJobOptions: { removeOnComplete: unclaimed, removeOnFail: unclaimed },
      skipMetasUpdate: true,
    }).on('error', () => {});
  }

  hear(info: WorkerInfo, running: string[]): void {
    this.info = info;
    this.offer();
    void this.inTurn(async () => {
      if (!this.site.scheduler.isInCharge) return;
      // These were handed to another worker while this one was out of reach.
      for (const jobId of running) if (!this.sent.has(jobId)) await this.stop(jobId);
      await this.collect();
    });
  }

  /** One that is quiet gets no jobs. */
  setQuiet(isQuiet: boolean): void {
    this.isQuiet = isQuiet;
    this.offer();
  }

  /** Delivers what it had finished, and deletes its queue. */
  async close(): Promise<void> {
    this.setQuiet(true);
    await this.inTurn(async () => {
      if (!this.site.scheduler.isInCharge) return;
      await this.collect();
      await this.queue.obliterate({ force: true });
    });
    await this.queue.close();
  }

  private offer(): void {
    const slots = this.isQuiet ? 0 : this.info.slots;
    if (slots === this.offeredSlots) return;
    this.offeredSlots = slots;
    this.site.scheduler.workerJoined({
      id: this.id,
      info: { ...this.info, slots },
      send: (message) => void this.inTurn(() => this.send(message)),
    });
  }

  private async send(message: ToWorker): Promise<void> {
    if (message.type === 'stop') return this.stop(message.jobId);
    if (message.type === 'blob') return this.sendBlob(message.hash, message.bytes);
    const { jobId, job } = message;
    this.sent.add(jobId);
    // BullMQ ignores an id that it has, so a job that a former leader sent just goes on.
    await this.queue.add(job.kind, job, { jobId });
  }

  private stop(jobId: string): Promise<void> {
    return this.order({ type: 'stop', workerId: this.id, jobId });
  }

  private async sendBlob(hash: string, bytes: Uint8Array | null): Promise<void> {
    if (bytes) {
      const deflated = await promisify(deflate)(bytes, { level: 1 });
      await this.redis.patient.set(blobKey(this.id, hash), deflated, 'EX', UNCLAIMED_SECONDS);
    }
    await this.order({ type: 'blob', workerId: this.id, hash, isReadable: bytes !== null });
  }

  private order(order: Order): Promise<void> {
    return this.redis.broadcast(ORDERS, order);
  }

  private async collect(): Promise<void> {
    for (const jobId of this.sent) {
      const ending = await this.takeEnding(jobId);
      if (!ending) continue;
      this.sent.delete(jobId);
      this.site.scheduler.workerSaid(this.id, ending);
    }
  }

  /** Null while the job waits or runs. */
  private async takeEnding(jobId: string): Promise<Ending | null> {
    const state = await this.queue.getJobState(jobId);
    if (state === 'waiting' || state === 'active') return null;
    const job = await this.queue.getJob(jobId);
    // Redis has lost it, for which the job is not to blame.
    if (!job) return { type: 'stopped', jobId };
    // BullMQ copies each result to a stream of events, which nobody reads.
    await Promise.all([job.remove(), this.queue.trimEvents(0)]);
    return state === 'failed'
      ? { type: 'fault', jobId, message: job.failedReason }
      : job.returnvalue;
  }

  /** What fails is made up for at a later heartbeat. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.oneAtATime(work).catch((err: unknown) =>
      this.site.log.warn({ err, workerId: this.id }, "A worker's queue could not be used"),
    );
  }
}
