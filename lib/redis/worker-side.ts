import type { Logger } from 'pino';
import {
  endsJob,
  type FromWorker,
  type ToWorker,
  type WorkerLink,
  type WorkerListener,
} from '../jobs/messages';
import type { RedisConnection } from './connection';
import {
  type Announcement,
  HEARTBEAT_MS,
  inboxOf,
  openInbox,
  openOutbox,
  type Outbox,
  REPLIES,
  type Reply,
  WORKERS,
} from './mail';

/** Stands in for the scheduler on a worker's machine. The worker's own process never sees Redis. */
export class SiteOverRedis implements WorkerListener {
  private worker: WorkerLink | null = null;
  private readonly holding = new Set<string>();
  private readonly replies: Outbox<Reply>;
  private lastReply: Promise<unknown> = Promise.resolve();
  private closeInbox = () => {};
  private readonly heartbeats = setInterval(() => this.beat(), HEARTBEAT_MS);

  constructor(
    private readonly redis: RedisConnection,
    log: Logger,
  ) {
    this.replies = openOutbox(redis, REPLIES, log);
  }

  workerJoined(worker: WorkerLink): void {
    if (worker.id !== this.worker?.id) {
      this.closeInbox = openInbox<ToWorker>(this.redis, inboxOf(worker.id), (message) => {
        if (message.type === 'job') this.holding.add(message.jobId);
        worker.send(message);
      });
    }
    this.worker = worker;
    this.beat();
  }

  workerSaid(workerId: string, message: FromWorker): void {
    if (message.type === 'progress')
      return void this.announce({ type: 'progress', workerId, message });
    this.lastReply = this.replies.send({ workerId, message }).then(() => {
      if (endsJob(message)) this.holding.delete(message.jobId);
    });
  }

  workerDied(): void {
    void this.leave('died');
  }

  async close(): Promise<void> {
    clearInterval(this.heartbeats);
    await this.leave('stopped');
  }

  private async leave(type: 'died' | 'stopped'): Promise<void> {
    const { worker } = this;
    this.worker = null;
    this.holding.clear();
    this.closeInbox();
    if (!worker || this.redis.commands.status !== 'ready') return;
    await this.lastReply;
    await this.announce({ type, workerId: worker.id });
  }

  private beat(): void {
    if (!this.worker) return;
    const { id: workerId, info } = this.worker;
    void this.announce({ type: 'alive', workerId, info, holding: [...this.holding] });
  }

  private announce(announcement: Announcement): Promise<unknown> {
    return this.redis.broadcast(WORKERS, announcement);
  }
}
