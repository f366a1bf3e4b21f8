import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { TestResult } from '@/judge/contract/verdict';
import { messageOf } from '@/judge/host/setup-error';
import { type Job, type JobResult, languagesOf } from '@/judge/jobs';
import { readBlob } from '../db/blobs';
import { storageFaultOf } from '../db/storage-faults';
import { AwaitedResults } from './awaited-results';
import { type ActiveWorker, dispatch, languagesOn } from './dispatch';
import { noWorkerFor, WORKER_DIED } from './fault-reasons';
import {
  enqueue,
  findStranded,
  type JobRow,
  lease,
  MAX_ATTEMPTS,
  releaseLeases,
  requeue,
} from './job-rows';
import type { QueueKind } from './kinds';
import type { FromWorker, WorkerInfo, WorkerLink, WorkerListener } from './messages';
import { type Judged, Outcomes } from './outcomes';
import { SerialActions } from './serial-actions';
import { Shares } from './shares';
import type { Site } from './site';
import type { JobStores } from './stores';

const REVIEW_MS = 60_000;
/** A job that no worker can run is given up after this many reviews. */
const STRANDED_REVIEWS = 5;
/** While a live job has no slot, time alone can put another account over its share. */
const RECONSIDER_MS = 500;

export interface Asking {
  /** The kind whose priority it gets, if not its own. */
  queuedAs?: QueueKind;
  /** Takes the job out of the queue, or stops it. */
  signal?: AbortSignal;
}

/**
 * Hands job rows to free, capable workers and stores what comes back. Only events wake it. Of several
 * web processes, all know the workers and can ask for jobs, and the one that leads does the rest.
 */
export class Scheduler implements WorkerListener {
  private readonly active = new Map<string, ActiveWorker>();
  /** Workers that have died, until the action that takes back their jobs. */
  private readonly dead = new Set<ActiveWorker>();
  private readonly progress = new LRUCache<string, TestResult[]>({ max: 2000 });
  private readonly awaited: AwaitedResults;
  private readonly outcomes: Outcomes;
  private readonly shares = new Shares();
  private readonly actions: SerialActions;
  private reconsidering: NodeJS.Timeout | undefined;
  private readonly reviews = setInterval(() => this.review(), REVIEW_MS).unref();
  private strandedFor = new Map<string, number>();
  private isLeading = false;
  private dispatchPending = false;
  private lastToJoin: WorkerInfo | null = null;
  private onFirstWorker = () => {};
  readonly firstWorker = new Promise<void>((resolve) => (this.onFirstWorker = resolve));

  /** Hears of each verdict that this process stores. */
  onJudged: (judged: Judged) => void = () => {};

  constructor(
    private readonly site: Site,
    stores: JobStores,
  ) {
    this.awaited = new AwaitedResults(site);
    this.outcomes = new Outcomes(site, { ...stores, asked: this.awaited }, (judged) =>
      this.onJudged(judged),
    );
    this.actions = new SerialActions(site.log);
    site.events.on('queue', () => this.dispatchSoon());
  }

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
    return leasedBy === null ? [] : (this.progress.get(id) ?? []);
  }

  /** Queues a job and waits for its result, which is null if the judge failed on it for good. */
  async ask<Asked extends Job>(
    job: Asked,
    userId: string | null,
    { queuedAs: kind = job.kind, signal }: Asking = {},
  ): Promise<JobResult<Asked['kind']> | null> {
    const row = {
      id: randomUUID(),
      kind,
      userId,
      needs: languagesOf(job),
      payload: JSON.stringify(job),
    };
    const send = async () => {
      await this.site.db.$transaction((transaction) => enqueue(transaction, row));
      this.wake();
    };
    const answer = await this.awaited.waitFor(row, send, signal);
    return answer as JobResult<Asked['kind']> | null;
  }

  /** Call it after queueing a job. */
  wake(): void {
    this.site.events.publish('queue');
  }

  /** Takes over. Whatever was handed out before is handed out again, and no job is to blame. */
  lead(): void {
    this.isLeading = true;
    this.actions.add(async () => {
      for (const { leases } of this.leaseHolders) leases.clear();
      if (this.isLeading) await releaseLeases(this.site.db);
      // Only now, since a dispatch that was already waiting saw those jobs as taken.
      this.dispatchSoon();
    });
  }

  /** A process that has lost the lead hands out jobs until it notices, and then forgets them. */
  reclaimStrayJobs(): void {
    this.actions.add(async () => {
      if (!this.isLeading) return;
      const own = this.leaseHolders.flatMap(({ leases }) => [...leases.keys()]);
      if (await releaseLeases(this.site.db, own)) this.dispatchSoon();
    });
  }

  follow(): void {
    this.isLeading = false;
    for (const { leases } of this.leaseHolders) leases.clear();
  }

  /** Stores the results that have come. Other leases stay, for whoever leads next. */
  async stop(): Promise<void> {
    clearInterval(this.reviews);
    clearTimeout(this.reconsidering);
    this.follow();
    await this.actions.stop();
  }

  /** Ends waits that nothing else would end. It runs once a minute. */
  review(): void {
    this.actions.add(() => this.awaited.review());
    this.actions.add(async () => {
      if (!this.isLeading) return;
      await this.outcomes.tidy();
      const offered = [...this.active.values()].map(({ info }) => languagesOn(info));
      const stranded = await findStranded(this.site.db, offered);
      this.strandedFor = new Map(
        stranded.map(({ id }) => [id, (this.strandedFor.get(id) ?? 0) + 1]),
      );
      for (const row of stranded.filter(
        ({ id }) => Number(this.strandedFor.get(id)) >= STRANDED_REVIEWS,
      )) {
        await this.outcomes.fail({ ...row, attempts: MAX_ATTEMPTS - 1 }, noWorkerFor(row.needs));
        this.outcomes.announce(row);
      }
    });
  }

  /** A worker that has joined already is saying that its offer has changed. */
  workerJoined(worker: WorkerLink): void {
    this.active.set(
      worker.id,
      Object.assign(this.active.get(worker.id) ?? { leases: new Map<string, JobRow>() }, worker),
    );
    this.lastToJoin = worker.info;
    this.onFirstWorker();
    this.dispatchSoon();
  }

  workerSaid(workerId: string, message: FromWorker): void {
    const worker = this.active.get(workerId);
    if (!worker) return;
    if (message.type === 'need-blob') return void this.sendBlob(worker, message.hash);
    const row = worker.leases.get(message.jobId);
    if (message.type === 'progress') {
      const earlier = this.progress.get(message.jobId) ?? [];
      this.progress.set(message.jobId, [...earlier.slice(0, message.index), message.test]);
      if (row?.submissionId && !row.rejudgeId)
        this.site.events.publish(`progress:${row.submissionId}`);
    } else if (row) {
      this.settle(worker, row, () => {
        if (message.type === 'result')
          return this.outcomes.finish(row, message.result, worker.info);
        if (message.type === 'fault') return this.outcomes.fail(row, message.message);
        return requeue(this.site.db, row.id, row.attempts);
      });
    }
  }

  workerDied(workerId: string): void {
    const worker = this.active.get(workerId);
    if (!worker) return;
    this.active.delete(workerId);
    this.dead.add(worker);
    // An action, so that the results that it sent before it died are stored first.
    this.actions.add(async () => {
      for (const row of worker.leases.values()) {
        await this.outcomes.fail(row, WORKER_DIED);
        worker.leases.delete(row.id);
        this.outcomes.announce(row);
      }
      this.dead.delete(worker);
      this.dispatchSoon();
    });
  }

  private get leaseHolders(): ActiveWorker[] {
    return [...this.active.values(), ...this.dead];
  }

  private dispatchSoon(): void {
    if (this.dispatchPending || !this.isLeading) return;
    this.dispatchPending = true;
    this.actions.add(async () => {
      this.dispatchPending = false;
      clearTimeout(this.reconsidering);
      const isAnyWaiting = await dispatch({
        db: this.site.db,
        shares: this.shares,
        workers: () => (this.isLeading ? [...this.active.values()] : []),
        handOut: (worker, row) => this.handOut(worker, row),
      });
      if (isAnyWaiting)
        this.reconsidering = setTimeout(() => this.dispatchSoon(), RECONSIDER_MS).unref();
    });
  }

  private async handOut(worker: ActiveWorker, row: JobRow): Promise<void> {
    const { db } = this.site;
    let job: Job;
    try {
      job = await this.outcomes.build(row);
    } catch (error) {
      if (storageFaultOf(error)) throw error;
      await this.outcomes.fail(row, messageOf(error));
      return this.outcomes.announce(row);
    }
    if (!this.active.has(worker.id) || !(await lease(db, row.id, worker.id))) return;
    worker.leases.set(row.id, { ...row, leasedAt: new Date() });
    this.progress.delete(row.id);
    worker.send({ type: 'job', jobId: row.id, job });
    this.outcomes.announce(row);
  }

  private settle(worker: ActiveWorker, row: JobRow, store: () => Promise<void>): void {
    const release = () => {
      if (worker.leases.get(row.id) === row) worker.leases.delete(row.id);
      this.shares.charge(row, Date.now());
      this.progress.delete(row.id);
      this.outcomes.announce(row);
      // Actions run in order, and a dispatch that was already waiting saw this slot as taken.
      this.dispatchSoon();
    };
    this.actions.add(
      () => store().then(release),
      (error) => this.outcomes.fail(row, messageOf(error)).then(release),
    );
  }

  private async sendBlob(worker: ActiveWorker, hash: string): Promise<void> {
    try {
      worker.send({ type: 'blob', hash, bytes: await readBlob(this.site.db, hash) });
    } catch (err) {
      this.site.log.error({ err, hash }, 'Stored data could not be read');
      // A worker that hears nothing asks again.
      if (!storageFaultOf(err)) worker.send({ type: 'blob', hash, bytes: null });
    }
  }
}
