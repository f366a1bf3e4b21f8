import type { JobKind } from '@/judge/contract/job';

export type QueueKind = JobKind | 'rejudge';

/** A search is as urgent as the person who waits for it. */
export const SEARCH_PRIORITIES = { awaited: 35, unawaited: 40, afterAccepted: 60 } as const;

/** Lower goes first: someone is watching a run, and a verdict matters more than a new test. */
export const PRIORITIES: Record<QueueKind, number> = {
  run: 10,
  judge: 20,
  prepare: 30,
  trace: 30,
  search: SEARCH_PRIORITIES.awaited,
  survey: 40,
  rejudge: 50,
};

export const QUEUE_KINDS = Object.keys(PRIORITIES) as QueueKind[];

/** Accounts share the judge for live jobs. The others get what is left, and give way to them. */
export const LAST_LIVE_PRIORITY = SEARCH_PRIORITIES.awaited;

export function isLive({ priority }: { priority: number }): boolean {
  return priority <= LAST_LIVE_PRIORITY;
}

/** They can be long, so they take at most half of a worker's slots. */
export const RATIONED_KINDS: string[] = ['search', 'survey'] satisfies QueueKind[];

export function isRationed({ kind }: { kind: string }): boolean {
  return RATIONED_KINDS.includes(kind);
}
