import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Job,
  type JobResult,
  type JudgeResult,
  languagesOf,
  type SearchResult,
} from '@/judge/contract/job';
import type { TestResult } from '@/judge/contract/verdict';
import { readBlob } from '../db/blobs';
import type { Database } from '../db/database';
import type { Services } from '../services';
import { buildJudgeJob, storeJudgement } from '../submissions/judgements';
import { buildSearchJob, storeSearch } from '../submissions/searches';
import {
  enqueue,
  findNextJob,
  givesWay,
  isRationed,
  type JobRow,
  lease,
  MAX_ATTEMPTS,
  type QueueKind,
  recordFault,
  requeue,
  SUSPECT_ATTEMPTS,
} from './job-rows';
import type { FromWorker, WorkerInfo, WorkerLink, WorkerListener } from './messages';

const RETRY_DATABASE_MS = 1000;

interface Lease {
  row: JobRow;
  progress: TestResult[];
}

interface ActiveWorker extends WorkerLink {
  leases: Map<string, Lease>;
}

function isSuspect({ attempts }: JobRow): boolean {
  return attempts >= SUSPECT_ATTEMPTS;
}

function buildJob(db: Database, row: JobRow): Promise<Job> | Job {
  if (row.payload !== null) return JSON.parse(row.payload) as Job;
  return row.kind === 'search' ? buildSearchJob(db, row) : buildJudgeJob(db, row);
}

/** Hands job rows to free, capable workers and stores what comes back. Only events wake it. */
export class Scheduler implements WorkerListener {
  private readonly active = new Map<string, ActiveWorker>();
  /** Who awaits each run or prepare job. They get null if it failed for good. */
  private readonly askers = new Map<string, (result: JobResult | null) => void>();
  /** One step at a time, in order, so that no two steps see the same free slot. */
  private steps: Promise<void> = Promise.resolve();
  private dispatchPending = false;
  private stopped = false;
  private lastToJoin: WorkerInfo | null = null;

  constructor(private readonly services: Pick<Services, 'db' | 'events' | 'log'>) {}

  get workerCount(): number {
    return this.active.size;
  }

  /** What the workers offer, or while the only one is being replaced, what it offered. */
  get offers(): WorkerInfo[] {
    if (this.active.size > 0) return [...this.active.values()].map(({ info }) => info);
    return this.lastToJoin ? [this.lastToJoin] : [];
  }

  /** The tests that have finished so far in a job that is running. */
  progressOf({ id, leasedBy }: Pick<JobRow, 'id' | 'leasedBy'>): TestResult[] {
    return [...(this.active.get(leasedBy ?? '')?.leases.get(id)?.progress ?? [])];
  }

  /** Queues a job and waits for its result, which is null if the judge failed on it for good. */
  async ask<Asked extends Job>(
    job: Asked,
    userId: string | null,
    /** The kind whose priority it gets. */
    queuedAs: QueueKind = job.kind,
  ): Promise<JobResult<Asked['kind']> | null> {
    const id = randomUUID();
    const answered = new Promise<JobResult | null>((resolve) => this.askers.set(id, resolve));
    try {
      const row = {
        id,
        kind: queuedAs,
        userId,
        needs: languagesOf(job),
        payload: JSON.stringify(job),
      };
      await this.services.db.$transaction((transaction) => enqueue(transaction, row));
      this.wake();
      return (await answered) as JobResult<Asked['kind']> | null;
    } finally {
      this.askers.delete(id);
    }
  }

  wake(): void {
    if (this.dispatchPending) return;
    this.dispatchPending = true;
    this.step(async () => {
      this.dispatchPending = false;
      for (const worker of this.active.values()) await this.fill(worker);
    });
  }

  /** Leases stay as they are: the next start hands their jobs out again. */
  async stop(): Promise<void> {
    this.stopped = true;
    await this.steps;
  }

  workerJoined(worker: WorkerLink): void {
    this.active.set(worker.id, { ...worker, leases: new Map() });
    this.lastToJoin = worker.info;
    this.wake();
  }

  workerSaid(workerId: string, message: FromWorker): void {
    const worker = this.active.get(workerId);
    if (!worker) return;
    if (message.type === 'need-blob') return void this.sendBlob(worker, message.hash);
    const held = worker.leases.get(message.jobId);
    if (!held) return;
    if (message.type === 'progress') {
      held.progress.push(message.test);
      if (held.row.rejudgeId === null) this.announce(held.row);
    } else if (message.type === 'result') {
      this.settle(worker, held.row, () => this.finish(held.row, message.result, worker.info));
    } else if (message.type === 'gave-way') {
      this.settle(worker, held.row, () =>
        requeue(this.services.db, held.row.id, held.row.attempts),
      );
    } else {
      this.settle(worker, held.row, () => this.retry(held.row, message.message));
    }
  }

  workerDied(workerId: string): void {
    const worker = this.active.get(workerId);
    this.active.delete(workerId);
    // A step, so that the results that it sent before it died are stored first.
    this.step(async () => {
      for (const { row } of worker?.leases.values() ?? []) {
        await this.retry(row, 'The worker died');
        worker?.leases.delete(row.id);
        this.announce(row);
      }
    });
    this.wake();
  }

  /** A step that fails, as on a locked database or a full disk, is tried until it works. */
  private step(action: () => Promise<void>): void {
    this.steps = this.steps.then(async () => {
      while (!this.stopped) {
        try {
          return await action();
        } catch (err) {
          this.services.log.error(
            { err },
            'The scheduler could not use the database; trying again',
          );
          await sleep(RETRY_DATABASE_MS);
        }
      }
    });
  }

  private async fill(worker: ActiveWorker): Promise<void> {
    const { db } = this.services;
    const { leases, info } = worker;
    const languages = info.languages.filter(({ available }) => available).map(({ id }) => id);
    while (![...leases.values()].some(({ row }) => isSuspect(row))) {
      const held = [...leases.values()].map(({ row }) => row);
      const yielding = held
        .filter(givesWay)
        .sort((one, other) => one.priority - other.priority)
        .at(-1);
      const isFull = leases.size >= info.slots;
      if (isFull && !yielding) return;
      const ration = Math.max(1, Math.floor(info.slots / 2));
      const row = await findNextJob(
        db,
        languages,
        !isFull && held.filter(isRationed).length < ration,
      );
      if (!row) return;
      if (isFull || (isSuspect(row) && leases.size > 0)) {
        // It starts again later, and what a search has learnt is kept.
        if (yielding && !givesWay(row)) worker.send({ type: 'give-way', jobId: yielding.id });
        return;
      }
      const job = await buildJob(db, row);
      if (!this.active.has(worker.id)) return;
      if (!(await lease(db, row.id, worker.id))) continue;
      leases.set(row.id, { row, progress: [] });
      worker.send({ type: 'job', jobId: row.id, job });
      this.announce(row);
    }
  }

  private settle(worker: ActiveWorker, row: JobRow, store: () => Promise<void>): void {
    this.step(async () => {
      await store();
      worker.leases.delete(row.id);
      this.announce(row);
      // Steps run in order, and a dispatch that was already waiting saw this slot as taken.
      this.wake();
    });
  }

  private async finish(row: JobRow, result: JobResult | null, worker?: WorkerInfo): Promise<void> {
    const { db, events } = this.services;
    if (row.submissionId === null) {
      await db.job.deleteMany({ where: { id: row.id } });
      this.askers.get(row.id)?.(result);
    } else if (row.kind === 'search') {
      await storeSearch(db, row.id, result as SearchResult | null);
    } else if (await storeJudgement(db, row.id, result as JudgeResult | null, worker?.sandbox)) {
      events.publish('leaderboard');
    }
  }

  private async retry(row: JobRow, reason: string): Promise<void> {
    const { id: jobId, submissionId } = row;
    const attempts = row.attempts + 1;
    this.services.log.warn({ jobId, submissionId, attempts, reason }, 'A job failed');
    await recordFault(this.services.db, row, reason);
    await (attempts < MAX_ATTEMPTS
      ? requeue(this.services.db, jobId, attempts)
      : this.finish(row, null));
  }

  private announce({ submissionId, rejudgeId }: JobRow): void {
    if (rejudgeId !== null) this.services.events.publish('rejudges');
    if (submissionId !== null) this.services.events.publish(`submission:${submissionId}`);
  }

  private async sendBlob(worker: ActiveWorker, hash: string): Promise<void> {
    const bytes = await readBlob(this.services.db, hash).catch((err: unknown) => {
      this.services.log.error({ err, hash }, 'Stored data could not be read');
      return null;
    });
    worker.send({ type: 'blob', hash, bytes });
  }
}
