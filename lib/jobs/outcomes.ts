import type { JudgeResult, SearchResult } from '@/judge/contract/job';
import type { Services } from '../services';
import { storeJudgement } from '../submissions/judgements';
import { storeSearch } from '../submissions/searches';
import type { Answer, AwaitedResults } from './awaited-results';
import { type JobRow, MAX_ATTEMPTS, recordFault, requeue } from './job-rows';
import type { WorkerInfo } from './messages';

/** A verdict that was stored, and how long after queueing it came. */
export interface Judged {
  kind: string;
  verdict: string;
  elapsedMs: number;
}

/** Stores what became of a job, and tells whoever is watching it. */
export class Outcomes {
  constructor(
    private readonly services: Pick<Services, 'db' | 'events' | 'log' | 'settings'>,
    private readonly awaited: AwaitedResults,
    private readonly onJudged: (judged: Judged) => void,
  ) {}

  async finish(row: JobRow, result: Answer, worker?: WorkerInfo): Promise<void> {
    const { db, events, log } = this.services;
    const { id: jobId, submissionId } = row;
    if (submissionId === null) return this.awaited.give(jobId, result);
    if (row.kind === 'search') return storeSearch(db, jobId, result as SearchResult | null);
    const judged = result as JudgeResult | null;
    if (await storeJudgement(this.services, jobId, judged, worker?.sandbox))
      events.publish('leaderboard');
    events.publish('submissions');
    const elapsedMs = Date.now() - row.createdAt.getTime();
    const verdict = judged?.verdict ?? 'IE';
    log.info({ submissionId, jobId, verdict, elapsedMs }, 'Judged');
    this.onJudged({ kind: row.kind, verdict, elapsedMs });
  }

  /** Queues it again, unless that was its last attempt. */
  async fail(row: JobRow, reason: string): Promise<void> {
    const { db, log } = this.services;
    const { id: jobId, submissionId } = row;
    const attempts = row.attempts + 1;
    log.warn({ jobId, submissionId, attempts, reason }, 'A job failed');
    await recordFault(db, row, reason);
    await (attempts < MAX_ATTEMPTS ? requeue(db, jobId, attempts) : this.finish(row, null));
  }

  announce({ submissionId, rejudgeId }: JobRow): void {
    if (rejudgeId !== null) this.services.events.publish('rejudges');
    if (submissionId !== null) this.services.events.publish(`submission:${submissionId}`);
  }
}
