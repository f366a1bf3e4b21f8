import { hashOf } from '@/judge/host/hash';
import { problemsSeenBy, setsSeenBy } from '../access/filters';
import { phaseOf } from '../access/windows';
import type { Person } from '../accounts/person';
import { distinctReadings, pacedChanges } from '../base/watch';
import type { SetsStamp } from '../schemas';
import type { Services } from '../services';

/** It changes with the sets and the list of problems that this person sees, and with nothing else. */
export async function readSetsStamp({ db }: Services, person: Person | null): Promise<SetsStamp> {
  const now = new Date();
  const orderBy = { id: 'asc' } as const;
  const sets = await db.problemSet.findMany({ where: setsSeenBy(person, now), orderBy });
  // Sums in place of thousands of rows, since every open page reads this after each change.
  const problems = await db.problem.groupBy({
    by: ['state'],
    where: problemsSeenBy(person, now),
    _count: true,
    _sum: { id: true },
    orderBy: { state: 'asc' },
  });
  const phases = sets.map((set) => [set.id, set.revision, phaseOf(set, now)]);
  return { stamp: hashOf(JSON.stringify([phases, problems])) };
}

export function watchSets(
  services: Services,
  person: Person | null,
  signal: AbortSignal,
): AsyncGenerator<SetsStamp> {
  const changes = pacedChanges(services.events, ['sets'], signal);
  return distinctReadings(changes, () => readSetsStamp(services, person));
}

/** A set's table follows verdicts, the set itself, and who the learners are. */
export function watchProgress({ events }: Services, signal: AbortSignal): AsyncGenerator<void> {
  return pacedChanges(events, ['leaderboard', 'sets', 'people'], signal);
}
