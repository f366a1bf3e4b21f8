import type { Job, JobResult } from '@/judge/jobs';
import type { JobRow } from './job-rows';
import type { Site } from './site';
import type { JobStore } from './stores';

/** Null if the judge failed on the job for good. */
export type Answer = JobResult | null;

const UNCLAIMED_MS = 10 * 60 * 1000;

/**
 * The store of jobs that are asked for whole. It takes a result to whoever waits for it: directly, or
 * through the database to another process.
 */
export class AwaitedResults implements JobStore {
  private readonly awaited = new Map<string, (answer: Answer) => void>();
  /** Those that were awaited at the last review, and so have been queued by now. */
  private seen = new Set<string>();

  constructor(private readonly site: Site) {}

  /** Listens before `send` queues the job, so that no answer is too quick. */
  async waitFor(
    { id, userId }: Pick<JobRow, 'id' | 'userId'>,
    send: () => Promise<void>,
    signal?: AbortSignal,
  ): Promise<Answer> {
    signal?.throwIfAborted();
    const { db, events } = this.site;
    const answered = new Promise<Answer>((resolve) => this.awaited.set(id, resolve));
    const listeners = [events.on(`job:${id}`, () => void this.collect(id))];
    if (userId)
      listeners.push(events.on(`account:${userId}`, () => void this.endIfDeleted(id, userId)));
    const giveUp = () => this.awaited.get(id)?.(null);
    signal?.addEventListener('abort', giveUp);
    try {
      await send();
      const answer = await answered;
      if (!signal?.aborted) return answer;
      // The scheduler stops a job whose row has gone.
      await db.job.deleteMany({ where: { id } });
      events.publish('queue');
      throw signal.reason;
    } finally {
      signal?.removeEventListener('abort', giveUp);
      for (const stopListening of listeners) stopListening();
      this.awaited.delete(id);
    }
  }

  build({ id, payload }: JobRow): Job {
    if (payload === null) throw new Error(`The job ${id} has neither a payload nor a store`);
    return JSON.parse(payload) as Job;
  }

  async save({ id }: JobRow, answer: Answer): Promise<void> {
    const { db, events } = this.site;
    const resolve = this.awaited.get(id);
    if (resolve) {
      await db.job.deleteMany({ where: { id } });
      return resolve(answer);
    }
    await db.$transaction(async (transaction) => {
      if ((await transaction.job.deleteMany({ where: { id } })).count === 0) return;
      await transaction.jobAnswer.create({
        data: { id, result: JSON.stringify(answer) },
        select: { id: true },
      });
    });
    events.publish(`job:${id}`);
  }

  /** Finds answers whose event was lost, and gives up on jobs whose rows have gone. */
  async review(): Promise<void> {
    const { db } = this.site;
    for (const id of [...this.awaited.keys()].filter((each) => this.seen.has(each))) {
      if ((await db.job.count({ where: { id } })) > 0) continue;
      await this.collect(id);
      this.awaited.get(id)?.(null);
    }
    this.seen = new Set(this.awaited.keys());
    await db.jobAnswer.deleteMany({
      where: { createdAt: { lt: new Date(Date.now() - UNCLAIMED_MS) } },
    });
  }

  /** An account's jobs are deleted with it. */
  private async endIfDeleted(id: string, userId: string): Promise<void> {
    const { db, events, log } = this.site;
    try {
      if ((await db.user.count({ where: { id: userId } })) > 0) return;
      this.awaited.get(id)?.(null);
      events.publish('queue');
    } catch (err) {
      log.error({ err, jobId: id }, 'The account of a job could not be read');
    }
  }

  private async collect(id: string): Promise<void> {
    const { db, log } = this.site;
    try {
      const stored = await db.jobAnswer.findUnique({ where: { id } });
      if (!stored) return;
      this.awaited.get(id)?.(JSON.parse(stored.result) as Answer);
      await db.jobAnswer.deleteMany({ where: { id } });
    } catch (err) {
      log.error({ err, jobId: id }, 'The answer to a job could not be read');
    }
  }
}
