// How accounts share the judge. Each has a clock that its live jobs push ahead, and its next job is
// placed as if it had been queued no earlier than that. So light users are served in their order of
// arrival, and a heavy one goes behind them all. Follow-ups go by a second clock that only they push,
// or whoever had waited for a verdict would wait as long again for its counterexample.
import { LRUCache } from 'lru-cache';
import type { JobRow } from './job-rows';
import { isFollowUp, isLive } from './kinds';

/** One second of a slot costs an account ten of its clock. */
const COST_FACTOR = 10;
/** Many quick jobs count, too. */
const LEAST_USE_MS = 1000;
/** After a minute's pause, an account is a newcomer again. */
const MOST_AHEAD_MS = 60_000;
/** Most jobs have ended by then, and stopping one wastes what it has done. */
const SPARE_SLOT_MS = 2000;
/** Doubled each time, so that a long job on a judge with one slot still ends. */
const ONLY_SLOT_MS = 5000;

type Running = Pick<JobRow, 'id' | 'kind' | 'userId' | 'priority' | 'createdAt' | 'leasedAt'>;

/** The judge at one moment. */
export interface Load<Job extends Running = Running> {
  running: Job[];
  slots: number;
  now: number;
}

/** Names a clock. */
interface Claim {
  userId: string | null;
  isFollowUp: boolean;
}

/** An account's oldest live follow-up that waits, or the oldest of its other live jobs. */
export interface Waiting extends Claim {
  queuedAt: number;
}

function usedMs({ leasedAt }: Running, now: number): number {
  return now - (leasedAt?.getTime() ?? now);
}

function advance(clock: number, job: Running, now: number): number {
  const cost = Math.max(usedMs(job, now), LEAST_USE_MS) * COST_FACTOR;
  return Math.min(Math.max(clock, job.createdAt.getTime()) + cost, now + MOST_AHEAD_MS);
}

function heldBy<Job extends Running>(userId: string | null, { running }: Load<Job>): Job[] {
  return running.filter((job) => job.userId === userId && isLive(job));
}

function claimOf(job: Running): Claim {
  return { userId: job.userId, isFollowUp: isFollowUp(job) };
}

function keyOf(claim: Claim): string {
  return `${claim.userId} ${claim.isFollowUp}`;
}

export class Shares {
  private readonly clocks = new LRUCache<string, number>({ max: 10_000 });
  private readonly timesStarted = new LRUCache<string, number>({ max: 10_000 });

  /** Call it when a job leaves its slot, however it ended. */
  charge(job: Running, now: number): void {
    if (!isLive(job)) return;
    const claim = claimOf(job);
    for (const key of new Set([claim, { ...claim, isFollowUp: false }].map(keyOf)))
      this.clocks.set(key, advance(this.clocks.get(key) ?? 0, job, now));
    this.timesStarted.set(job.id, (this.timesStarted.get(job.id) ?? 0) + 1);
  }

  /** The lowest goes first. */
  placeOf(waiting: Waiting, load: Load): number {
    return Math.max(waiting.queuedAt, this.clockOf(waiting, load));
  }

  /** The live job among `candidates` that must give its slot to an account that waits, if any must. */
  findExcess<Job extends Running>(
    waiting: Waiting,
    candidates: Job[],
    load: Load<Job>,
  ): Job | undefined {
    const place = this.placeOf(waiting, load);
    const slotsOfWaiting = heldBy(waiting.userId, load).length;
    const isExcess = (job: Job): boolean => {
      if (!isLive(job) || job.userId === waiting.userId) return false;
      // Otherwise the job would get its slot straight back.
      if (this.clockOf(claimOf(job), load) <= place) return false;
      const used = usedMs(job, load.now);
      if (load.slots === 1) return used >= ONLY_SLOT_MS * 2 ** (this.timesStarted.get(job.id) ?? 0);
      const held = heldBy(job.userId, load);
      const isYoungest = held.every((other) => usedMs(other, load.now) >= used);
      return held.length >= slotsOfWaiting + 2 && isYoungest && used >= SPARE_SLOT_MS;
    };
    return candidates.find(isExcess);
  }

  /** Counts the jobs that are still running, too. */
  private clockOf(claim: Claim, load: Load): number {
    const counted = heldBy(claim.userId, load).filter(
      (job) => !claim.isFollowUp || isFollowUp(job),
    );
    return counted.reduce(
      (clock, job) => advance(clock, job, load.now),
      Math.min(this.clocks.get(keyOf(claim)) ?? 0, load.now + MOST_AHEAD_MS),
    );
  }
}
