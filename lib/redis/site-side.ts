import type { Logger } from 'pino';
import type { WorkerInfo } from '../jobs/messages';
import type { Scheduler } from '../jobs/scheduler';
import { SilenceWatch } from '../jobs/silence';
import type { RedisConnection } from './connection';
import { type Announcement, ANNOUNCEMENTS, type Order, ORDERS, RELEASE } from './protocol';
import { RemoteWorker } from './remote-worker';

/** A worker that misses so many heartbeats is dead. */
const FATAL_BEATS = 6;

/** Shows a web process's scheduler the workers that announce themselves in Redis. */
export class WorkersOverRedis {
  private readonly joined = new Map<string, { worker: RemoteWorker; silence: SilenceWatch }>();
  private readonly leaving = new Set<string>();
  private readonly refused = new Set<string>();

  constructor(
    private readonly redis: RedisConnection,
    private readonly site: { scheduler: Scheduler; log: Logger },
  ) {}

  async start(): Promise<void> {
    await this.redis.listen<Announcement>(ANNOUNCEMENTS, (announcement) => this.hear(announcement));
    // While Redis was away, silence said nothing about a worker.
    this.redis.onReconnect(() => this.joined.forEach(({ silence }) => silence.heard()));
  }

  stop(): void {
    for (const { silence } of this.joined.values()) silence.stop();
  }

  private hear(announcement: Announcement): void {
    if (announcement.release !== RELEASE) return this.refuse(announcement);
    const { workerId } = announcement;
    const { scheduler } = this.site;
    if (this.leaving.has(workerId)) return;
    if (announcement.type === 'status') {
      const { info, running } = announcement;
      const { worker, silence } = this.joined.get(workerId) ?? this.welcome(workerId, info);
      silence.heard();
      worker.hear(info, running);
    } else if (announcement.type === 'said') {
      // Every process shows progress, and one sends the data that is asked for.
      const { message } = announcement;
      if (message.type === 'progress' || scheduler.isLeading)
        scheduler.workerSaid(workerId, message);
    } else {
      void this.dismiss(workerId, announcement.type);
    }
  }

  private welcome(id: string, info: WorkerInfo): { worker: RemoteWorker; silence: SilenceWatch } {
    const worker = new RemoteWorker(id, info, this.redis, this.site);
    const silence = new SilenceWatch(
      {
        onQuiet: (isQuiet) => worker.setQuiet(isQuiet),
        onFrozen: () => void (this.redis.isReady && this.dismiss(id, 'died')),
      },
      FATAL_BEATS,
    );
    this.joined.set(id, { worker, silence });
    return { worker, silence };
  }

  private async dismiss(id: string, why: 'died' | 'stopped'): Promise<void> {
    const { worker, silence } = this.joined.get(id) ?? {};
    if (!worker || !silence) return;
    this.joined.delete(id);
    this.leaving.add(id);
    silence.stop();
    await worker.close();
    this.leaving.delete(id);
    if (why === 'died') this.site.scheduler.workerDied(id);
    else this.site.scheduler.workerStopped(id);
  }

  private refuse({ workerId, host, release }: Announcement): void {
    void this.redis.broadcast(ORDERS, {
      type: 'refused',
      workerId,
      release: RELEASE,
    } satisfies Order);
    if (this.refused.has(workerId)) return;
    this.refused.add(workerId);
    this.site.log.error(
      { host, release },
      `A worker runs another release, so it gets no jobs. Install ${RELEASE} on its machine`,
    );
  }
}
