import { hashOf } from '@/judge/host/hash';
import { problemsSeenBy, setsSeenBy } from '../access/filters';
import { ownPhaseOf, phaseOf } from '../access/windows';
import type { Person } from '../accounts/person';
import type { Topic } from '../base/events';
import { distinctReadings, pacedChanges } from '../base/watch';
import { ownTermsOf, toSetFacts } from '../problems/set-facts';
import type { SetsStamp } from '../schemas';
import type { Services } from '../services';

/** It changes with the sets and the list of problems that this person sees, and with nothing else. */
export async function readSetsStamp({ db }: Services, person: Person | null): Promise<SetsStamp> {
  const now = new Date();
  const orderBy = { id: 'asc' } as const;
  const sets = await db.problemSet.findMany({
    where: setsSeenBy(person, now),
    include: ownTermsOf(person),
    orderBy,
  });
  // Sums in place of thousands of rows, since every open page reads this after each change.
  const problems = await db.problem.groupBy({
    by: ['state'],
    where: problemsSeenBy(person, now),
    _count: true,
    _sum: { id: true },
    orderBy: { state: 'asc' },
  });
  const phases = sets.map((set) => {
    const own = toSetFacts(set);
    const ownTerms = [own.extension, own.startedAt, ownPhaseOf(own, now)];
    return [set.id, set.revision, set.releasedAt, phaseOf(set, now), ...ownTerms];
  });
  return { stamp: hashOf(JSON.stringify([phases, problems])) };
}

export function watchSets(
  services: Services,
  person: Person | null,
  signal: AbortSignal,
): AsyncGenerator<SetsStamp> {
  // Starting a personal window changes the sets of that person alone.
  const topics: Topic[] = person ? ['sets', `account:${person.id}`] : ['sets'];
  const changes = pacedChanges(services.events, topics, signal);
  return distinctReadings(changes, () => readSetsStamp(services, person));
}

/** A set's table follows verdicts, the set itself, and who the learners are. */
export function watchProgress({ events }: Services, signal: AbortSignal): AsyncGenerator<void> {
  return pacedChanges(events, ['leaderboard', 'sets', 'people'], signal);
}
