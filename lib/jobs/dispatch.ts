// Which job goes to which worker, and which must leave its slot.
import type { Database } from '../db/database';
import { type JobRow, SUSPECT_ATTEMPTS } from './job-rows';
import { isLive, isLong } from './kinds';
import type { WorkerInfo, WorkerLink } from './messages';
import { findBackgroundJob, findLiveJob, type Room } from './next-job';
import type { Load, Shares } from './shares';

export interface ActiveWorker extends WorkerLink {
  leases: Map<string, JobRow>;
}

export interface Dispatching {
  db: Database;
  shares: Shares;
  /** Asked anew after each wait, since a worker can leave meanwhile. */
  workers: () => ActiveWorker[];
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

/** A job that runs can have been cancelled, and someone can have begun or ceased to wait for it. */
async function followChanges({ db, workers }: Dispatching): Promise<void> {
  const held = workers().flatMap((worker) => jobsOn(worker).map((row) => ({ worker, row })));
  if (held.length === 0) return;
  const stored = await db.job.findMany({
    where: { id: { in: held.map(({ row }) => row.id) } },
    select: { id: true, priority: true },
  });
  const priorities = new Map(stored.map(({ id, priority }) => [id, priority]));
  for (const { worker, row } of held) {
    row.priority = priorities.get(row.id) ?? row.priority;
    if (!priorities.has(row.id)) worker.send({ type: 'stop', jobId: row.id });
  }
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

/** What is stopped starts again later, and what a search has learnt is kept. */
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

/** Hands out jobs until no free worker has one. Returns whether a live job is left without a slot. */
export async function dispatch(dispatching: Dispatching): Promise<boolean> {
  await followChanges(dispatching);
  let queue = lookAtQueue(dispatching);
  while (await handOutOne(dispatching, queue)) queue = lookAtQueue(dispatching);
  return makeRoom(dispatching, queue);
}
