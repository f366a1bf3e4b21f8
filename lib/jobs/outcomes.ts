import type { Job } from '@/judge/jobs';
import type { Answer } from './awaited-results';
import { type JobRow, MAX_ATTEMPTS, recordFault, requeue } from './job-rows';
import { queueingOf } from './kinds';
import type { WorkerInfo } from './messages';
import type { Site } from './site';
import type { JobStore, JobStores } from './stores';

/** A verdict that was stored, and how long after queueing it came. */
export interface Judged {
  kind: string;
  verdict: string;
  elapsedMs: number;
}

/** Takes each row to its store, and tells whoever is watching it. */
export class Outcomes {
  constructor(
    private readonly site: Site,
    private readonly stores: JobStores & { asked: JobStore },
    private readonly onJudged: (judged: Judged) => void,
  ) {}

  async build(row: JobRow): Promise<Job> {
    return this.storeOf(row).build(row);
  }

  async finish(row: JobRow, result: Answer, worker?: WorkerInfo): Promise<void> {
    const verdict = await this.storeOf(row).save(row, result, worker);
    if (!verdict) return;
    const { id: jobId, kind, submissionId } = row;
    const elapsedMs = Date.now() - row.createdAt.getTime();
    this.site.log.info({ submissionId, jobId, verdict, elapsedMs }, 'Judged');
    this.onJudged({ kind, verdict, elapsedMs });
  }

  /** Queues it again, unless that was its last attempt. */
  async fail(row: JobRow, reason: string): Promise<void> {
    const { db, log } = this.site;
    const { id: jobId, submissionId } = row;
    const attempts = row.attempts + 1;
    log.warn({ jobId, submissionId, attempts, reason }, 'A job failed');
    await recordFault(db, row, reason);
    await (attempts < MAX_ATTEMPTS ? requeue(db, row, attempts) : this.finish(row, null));
  }

  announce({ submissionId, rejudgeId }: JobRow): void {
    if (rejudgeId !== null) this.site.events.publish('rejudges');
    if (submissionId !== null) this.site.events.publish(`submission:${submissionId}`);
  }

  async tidy(): Promise<void> {
    for (const store of Object.values<JobStore>(this.stores)) await store.tidy?.();
  }

  private storeOf(row: JobRow): JobStore {
    const { store = 'asked' } = row.payload === null ? queueingOf(row) : {};
    return this.stores[store];
  }
}
