// Which job goes to which worker, and which must leave its slot.
import type { Database } from '../db/database';
import { type JobRow, requeue, SUSPECT_ATTEMPTS } from './job-rows';
import { isLive, isLong } from './kinds';
import type { WorkerInfo, WorkerLink } from './messages';
import { findBackgroundJob, findLiveJob, type Room } from './next-job';
import type { Load, Shares } from './shares';

export interface ActiveWorker extends WorkerLink {
  leases: Map<string, JobRow>;
}

type Lease = Pick<JobRow, 'id' | 'priority' | 'leasedBy'>;

export interface Dispatching {
  db: Database;
  shares: Shares;
  /** Asked anew after each wait, since a worker can leave meanwhile. */
  workers: () => ActiveWorker[];
  /** Whether this process made the lease, or has taken it over. */
  knows: (lease: Lease) => boolean;
  handOut: (worker: ActiveWorker, row: JobRow) => Promise<void>;
}

export function languagesOn({ languages }: WorkerInfo): string[] {
  return languages.filter(({ available }) => available).map(({ id }) => id);
}

function isSuspect({ attempts }: JobRow): boolean {
  return attempts >= SUSPECT_ATTEMPTS;
}

function jobsOn({ leases }: ActiveWorker): JobRow[] {
  return [...leases.values()];
}

function freeSlotsOf(worker: ActiveWorker): number {
  return jobsOn(worker).some(isSuspect) ? 0 : worker.info.slots - worker.leases.size;
}

function roomBeside(jobs: JobRow[], { info }: ActiveWorker): Room {
  const ration = Math.max(1, Math.floor(info.slots / 2));
  return { languages: languagesOn(info), takesLong: jobs.filter(isLong).length < ration };
}

function loadOf(workers: ActiveWorker[]): Load<JobRow> {
  return {
    running: workers.flatMap(jobsOn),
    slots: workers.reduce((sum, { info }) => sum + info.slots, 0),
    now: Date.now(),
  };
}

/** Workers that are alike get the same job next, so the database is asked once for all of them. */
function onceForEachRoom<Found>(find: (room: Room) => Promise<Found>): typeof find {
  const answers = new Map<string, Promise<Found>>();
  return (room) => {
    const key = JSON.stringify(room);
    const answer = answers.get(key) ?? find(room);
    answers.set(key, answer);
    return answer;
  };
}

/** Holds until a job is handed out or ends. */
function lookAtQueue({ db, shares, workers }: Dispatching) {
  const load = loadOf(workers());
  const live = onceForEachRoom((room) =>
    findLiveJob(db, room, (waiting) => shares.placeOf(waiting, load)),
  );
  const background = onceForEachRoom((room) => findBackgroundJob(db, room));
  return {
    load,
    liveFor: (worker: ActiveWorker) => live(roomBeside(jobsOn(worker).filter(isLive), worker)),
    backgroundFor: (worker: ActiveWorker) => background(roomBeside(jobsOn(worker), worker)),
  };
}

type QueueView = ReturnType<typeof lookAtQueue>;

/**
 * A job that runs can have been cancelled, and someone can have begun or ceased to wait for it. Returns
 * whether any has yet to stop.
 */
function followChanges(workers: ActiveWorker[], leases: Lease[]): boolean {
  const stored = new Map(leases.map((lease) => [lease.id, lease]));
  let isAnyStopping = false;
  for (const worker of workers) {
    for (const row of jobsOn(worker)) {
      const lease = stored.get(row.id);
      if (lease?.leasedBy === worker.id) {
        row.priority = lease.priority;
      } else {
        worker.send({ type: 'stop', jobId: row.id });
        isAnyStopping = true;
      }
    }
  }
  return isAnyStopping;
}

/** A job that a former leader handed out stays with its worker, or if that has gone, waits again. */
async function takeOver({ db, workers, handOut }: Dispatching, lease: Lease): Promise<void> {
  const worker = workers().find(({ id }) => id === lease.leasedBy);
  if (!worker) return requeue(db, lease);
  const row = await db.job.findUnique({ where: { id: lease.id, leasedBy: worker.id } });
  if (row) await handOut(worker, row);
}

/** To the least busy worker that has one. */
async function handOutOne({ workers, handOut }: Dispatching, queue: QueueView): Promise<boolean> {
  const free = workers().filter((worker) => freeSlotsOf(worker) > 0);
  for (const worker of free.sort((one, other) => one.leases.size - other.leases.size)) {
    const row = (await queue.liveFor(worker))?.row ?? (await queue.backgroundFor(worker));
    if (!row || (isSuspect(row) && worker.leases.size > 0)) continue;
    await handOut(worker, row);
    return true;
  }
  return false;
}

function leastUrgentOn(worker: ActiveWorker): JobRow | undefined {
  return jobsOn(worker)
    .filter((row) => !isLive(row))
    .sort((one, other) => one.priority - other.priority)
    .at(-1);
}

/** What is stopped starts again later. Returns whether a live job is without a slot. */
async function makeRoom({ shares, workers }: Dispatching, queue: QueueView): Promise<boolean> {
  const served = new Set<string>();
  let isAnyWaiting = false;
  const backgroundFirst = workers()
    .filter(({ info }) => info.slots > 0)
    .sort((one, other) => Number(!leastUrgentOn(one)) - Number(!leastUrgentOn(other)));
  for (const worker of backgroundFirst) {
    const next = await queue.liveFor(worker);
    if (!next || served.has(next.row.id)) continue;
    isAnyWaiting = true;
    const yielding =
      leastUrgentOn(worker) ?? shares.findExcess(next.waiting, jobsOn(worker), queue.load);
    if (!yielding) continue;
    served.add(next.row.id);
    worker.send({ type: 'stop', jobId: yielding.id });
  }
  return isAnyWaiting;
}

/** Hands out jobs until no free worker has one. Returns whether it must look again soon. */
export async function dispatch(dispatching: Dispatching): Promise<boolean> {
  const { db, workers, knows } = dispatching;
  const leases = await db.job.findMany({
    where: { leasedBy: { not: null } },
    select: { id: true, priority: true, leasedBy: true },
  });
  const isAnyStopping = followChanges(workers(), leases);
  for (const lease of leases) if (!knows(lease)) await takeOver(dispatching, lease);

  let queue = lookAtQueue(dispatching);
  while (await handOutOne(dispatching, queue)) queue = lookAtQueue(dispatching);
  return (await makeRoom(dispatching, queue)) || isAnyStopping;
}
