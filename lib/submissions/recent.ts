// The list that everyone sees. It has no admins, whose trials of a draft would appear once it opens.
import { namedTo, problemsSeenBy, UNRANKED_IDS } from '../access/filters';
import type { Person } from '../accounts/person';
import { requirePeopleVisible } from '../accounts/visibility';
import { usernameKey } from '../base/credentials';
import type { Page } from '../base/paging';
import { pacedChanges } from '../base/watch';
import type { Queries } from '../db/database';
import { readWithheldIds } from '../problems/set-facts';
import type { ListedSubmission, SubmissionFilters } from '../schemas';
import type { Services } from '../services';
import { browseSubmissions } from './browse';

/** Those of the names that belong to someone, and that this person may read. */
async function keepReadable(
  db: Queries,
  person: Person | null,
  names: string[],
): Promise<Set<string>> {
  const where = { username: { in: names.map(usernameKey) }, ...namedTo(person) };
  const users = await db.user.findMany({ where, select: { name: true } });
  return new Set(users.map(({ name }) => name));
}

export async function listRecentSubmissions(
  services: Services,
  person: Person | null,
  filters: SubmissionFilters,
): Promise<Page<ListedSubmission>> {
  const { db } = services;
  await requirePeopleVisible(services, person);
  if (filters.user && (await keepReadable(db, person, [filters.user])).size === 0)
    return { items: [], next: null };

  const closed = await db.problem.findMany({
    where: { NOT: problemsSeenBy(null) },
    select: { id: true },
  });
  const inExam = await readWithheldIds(db, person, 'results');
  const hidden = { userIds: UNRANKED_IDS, problemIds: [...closed.map(({ id }) => id), ...inExam] };
  const { items, next } = await browseSubmissions(services, filters, hidden);
  const names = items.map(({ username }) => username);
  const readable = await keepReadable(db, person, names);
  return {
    items: items.map((item) => (readable.has(item.username) ? item : { ...item, username: null })),
    next,
  };
}

export function watchRecentSubmissions(
  { events }: Services,
  signal: AbortSignal,
): AsyncGenerator<void> {
  return pacedChanges(events, ['submissions', 'sets'], signal);
}
