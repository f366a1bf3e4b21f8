// Which job goes to which worker.
import type { Job } from '@/judge/contract/job';
import type { Database } from '../db/database';
import { buildJudgeJob } from '../submissions/judgements';
import { buildSearchJob } from '../submissions/searches';
import { findNextJob, givesWay, isRationed, type JobRow, SUSPECT_ATTEMPTS } from './job-rows';
import type { WorkerInfo, WorkerLink } from './messages';

export interface ActiveWorker extends WorkerLink {
  leases: Map<string, JobRow>;
}

export function buildJob(db: Database, row: JobRow): Promise<Job> | Job {
  if (row.payload !== null) return JSON.parse(row.payload) as Job;
  return row.kind === 'search' ? buildSearchJob(db, row) : buildJudgeJob(db, row);
}

export function languagesOn({ languages }: WorkerInfo): string[] {
  return languages.filter(({ available }) => available).map(({ id }) => id);
}

function isSuspect({ attempts }: JobRow): boolean {
  return attempts >= SUSPECT_ATTEMPTS;
}

function freeSlotsOf({ info, leases }: ActiveWorker): number {
  return [...leases.values()].some(isSuspect) ? 0 : info.slots - leases.size;
}

function takesRationed({ info, leases }: ActiveWorker): boolean {
  return [...leases.values()].filter(isRationed).length < Math.max(1, Math.floor(info.slots / 2));
}

function leastUrgentOf({ leases }: ActiveWorker): JobRow | undefined {
  return [...leases.values()]
    .filter(givesWay)
    .sort((one, other) => one.priority - other.priority)
    .at(-1);
}

/** Hands out jobs, to the least busy workers first, until no free worker has one. */
export async function dispatch(
  db: Database,
  workers: () => ActiveWorker[],
  handOut: (worker: ActiveWorker, row: JobRow) => Promise<void>,
): Promise<void> {
  // Workers that are alike get the same job next, so the database is asked once for all of them.
  const nextJobs = new Map<string, JobRow | null>();
  async function nextFor({ info }: ActiveWorker, rationed: boolean): Promise<JobRow | null> {
    const languages = languagesOn(info);
    const key = `${rationed} ${languages.join()}`;
    if (!nextJobs.has(key)) nextJobs.set(key, await findNextJob(db, languages, rationed));
    return nextJobs.get(key) ?? null;
  }

  async function handOutOne(): Promise<boolean> {
    const free = workers().filter((worker) => freeSlotsOf(worker) > 0);
    for (const worker of free.sort((one, other) => one.leases.size - other.leases.size)) {
      const row = await nextFor(worker, takesRationed(worker));
      if (!row || (isSuspect(row) && worker.leases.size > 0)) continue;
      await handOut(worker, row);
      return true;
    }
    return false;
  }
  while (await handOutOne()) nextJobs.clear();

  // What gives way starts again later, and what a search has learnt is kept.
  const served = new Set<string>();
  for (const worker of workers()) {
    const yielding = worker.info.slots > 0 && leastUrgentOf(worker);
    const waiting = yielding && (await nextFor(worker, false));
    if (!waiting || givesWay(waiting) || served.has(waiting.id)) continue;
    served.add(waiting.id);
    worker.send({ type: 'give-way', jobId: yielding.id });
  }
}
