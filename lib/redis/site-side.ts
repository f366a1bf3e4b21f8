import { randomUUID } from 'node:crypto';
import { endsJob, type ToWorker, type WorkerInfo } from '../jobs/messages';
import type { Services } from '../services';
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

const LEADER_KEY = 'nemo:leader';
const LEADER_LIFE_MS = 3 * HEARTBEAT_MS;
/** A worker that is silent for this long is dead, and a job that it does not mention is lost. */
const SILENCE_MS = 6 * HEARTBEAT_MS;
/** Results that a worker sent before it left get this long to arrive. */
const FAREWELL_MS = 300;

const CLAIM = `
  if redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2]) then return 'won' end
  if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 'lost' end
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
  return 'kept'`;
const RESIGN = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

interface RemoteWorker {
  info: WorkerInfo;
  heardAt: number;
  outbox: Outbox<ToWorker>;
  /** When each job that it was sent was last known to be with it. */
  jobs: Map<string, number>;
}

/**
 * Shows a web process's scheduler the workers that Redis connects, and lets it lead while it holds
 * the lead's key. Redis holds nothing that the database cannot bring back.
 */
export class WorkersOverRedis {
  private readonly id = randomUUID();
  private readonly workers = new Map<string, RemoteWorker>();
  private closeReplies: (() => void) | null = null;
  private ticks: NodeJS.Timeout | undefined;

  constructor(
    private readonly redis: RedisConnection,
    private readonly services: Pick<Services, 'scheduler' | 'log'>,
  ) {}

  async start(): Promise<void> {
    await this.redis.listen<Announcement>(WORKERS, (announcement) => this.hear(announcement));
    await this.tick();
    this.ticks = setInterval(() => void this.tick(), HEARTBEAT_MS);
  }

  /** Call it once the scheduler has stopped. */
  async stop(): Promise<void> {
    clearInterval(this.ticks);
    this.follow();
    await this.redis.commands.eval(RESIGN, 1, LEADER_KEY, this.id).catch(() => {});
  }

  private hear(announcement: Announcement): void {
    const { workerId } = announcement;
    if (announcement.type === 'alive')
      this.welcome(workerId, announcement.info, announcement.holding);
    else if (announcement.type === 'progress')
      this.services.scheduler.workerSaid(workerId, announcement.message);
    else setTimeout(() => this.dismiss(workerId, announcement.type), FAREWELL_MS).unref();
  }

  private welcome(id: string, info: WorkerInfo, holding: string[]): void {
    const { scheduler, log } = this.services;
    const known = this.workers.get(id);
    const now = performance.now();
    const { outbox, jobs } = known ?? {
      outbox: openOutbox<ToWorker>(this.redis, inboxOf(id), log),
      jobs: new Map<string, number>(),
    };
    this.workers.set(id, { info, heardAt: now, outbox, jobs });
    for (const jobId of holding) if (jobs.has(jobId)) jobs.set(jobId, now);
    for (const [jobId, seenAt] of jobs) {
      if (now - seenAt > SILENCE_MS)
        this.deliver({ workerId: id, message: { type: 'stopped', jobId } });
    }
    if (known?.info.slots === info.slots) return;
    function send(message: ToWorker): void {
      if (message.type === 'job') jobs.set(message.jobId, performance.now());
      void outbox.send(message);
    }
    scheduler.workerJoined({ id, info, send });
  }

  private deliver({ workerId, message }: Reply): void {
    if (endsJob(message)) this.workers.get(workerId)?.jobs.delete(message.jobId);
    this.services.scheduler.workerSaid(workerId, message);
  }

  private dismiss(workerId: string, why: 'died' | 'stopped'): void {
    const worker = this.workers.get(workerId);
    if (!worker) return;
    // The jobs of a worker that was told to stop are not to blame.
    for (const jobId of why === 'stopped' ? worker.jobs.keys() : []) {
      this.deliver({ workerId, message: { type: 'stopped', jobId } });
    }
    this.workers.delete(workerId);
    this.services.scheduler.workerDied(workerId);
    if (this.closeReplies) void worker.outbox.discard();
  }

  private async tick(): Promise<void> {
    const claim = await this.redis.commands
      .eval(CLAIM, 1, LEADER_KEY, this.id, LEADER_LIFE_MS)
      .catch(() => null);
    if (claim === 'won' || (claim === 'kept' && !this.closeReplies)) this.lead();
    else if (claim !== 'kept') this.follow();
    for (const [id, worker] of this.workers) {
      // While Redis is away, silence says nothing about a worker.
      if (claim === null) worker.heardAt = performance.now();
      else if (performance.now() - worker.heardAt > SILENCE_MS) this.dismiss(id, 'died');
    }
    if (claim === 'kept') this.services.scheduler.reclaimStrayJobs();
  }

  private lead(): void {
    for (const { jobs } of this.workers.values()) jobs.clear();
    this.closeReplies ??= openInbox<Reply>(this.redis, REPLIES, (reply) => this.deliver(reply));
    this.services.scheduler.lead();
    this.services.log.info('This process now hands out the jobs');
  }

  private follow(): void {
    this.closeReplies?.();
    this.closeReplies = null;
    this.services.scheduler.follow();
  }
}
