import type { JobResult } from '@/judge/contract/job';
import type { Services } from '../services';

/** Null if the judge failed on the job for good. */
export type Answer = JobResult | null;

const UNCLAIMED_MS = 10 * 60 * 1000;

/** Takes a job's result to whoever waits for it: directly, or through the database to another process. */
export class AwaitedResults {
  private readonly awaited = new Map<string, (answer: Answer) => void>();
  /** Those that were awaited at the last review, and so have been queued by now. */
  private seen = new Set<string>();

  constructor(private readonly services: Pick<Services, 'db' | 'events' | 'log'>) {}

  /** Listens before `send` queues the job, so that no answer is too quick. */
  async waitFor(id: string, send: () => Promise<void>, signal?: AbortSignal): Promise<Answer> {
    signal?.throwIfAborted();
    const { db, events } = this.services;
    const answered = new Promise<Answer>((resolve) => this.awaited.set(id, resolve));
    const stopListening = events.on(`job:${id}`, () => void this.collect(id));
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
      stopListening();
      this.awaited.delete(id);
    }
  }

  /** Ends the job. */
  async give(id: string, answer: Answer): Promise<void> {
    const { db, events } = this.services;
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

  /** Finds answers whose event was lost, and gives up on jobs that went with their account. */
  async review(): Promise<void> {
    const { db } = this.services;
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

  private async collect(id: string): Promise<void> {
    const { db, log } = this.services;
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
