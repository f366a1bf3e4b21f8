// The list that everyone sees. It has no admins, whose trials of a draft would appear once it opens.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Person } from '../accounts/accounts';
import { mayViewPeople, requirePeopleVisible } from '../accounts/visibility';
import { browseSubmissions } from '../admin/submissions';
import type { OwnedSubmission, SubmissionFilters } from '../api/schemas';
import { Prisma } from '../db/generated/client';
import type { Page } from '../paging';
import { visibleTo } from '../problems/problems';
import type { Services } from '../services';

const LEAST_PAUSE_MS = 1000;

const UNRANKED = Prisma.sql`
  SELECT u."id" FROM "User" u WHERE u."role" <> 'learner' OR u."suspendedAt" IS NOT NULL`;

export async function listRecentSubmissions(
  services: Services,
  person: Person | null,
  filters: SubmissionFilters,
): Promise<Page<OwnedSubmission>> {
  await requirePeopleVisible(services, person);
  const closed = await services.db.problem.findMany({
    where: { NOT: visibleTo(null) },
    select: { id: true },
  });
  const problemIds = closed.map(({ id }) => id);
  return browseSubmissions(services, filters, { userIds: UNRANKED, problemIds });
}

/** Yields at once, then after changes. A class that submits together makes one event a second. */
export async function* watchRecentSubmissions(
  services: Services,
  person: Person | null,
  signal: AbortSignal,
): AsyncGenerator<void> {
  for await (const _change of services.events.changes('submissions', signal)) {
    const mayStay = await mayViewPeople(services, person);
    // The last event has the page drawn anew, which then asks for a sign-in.
    yield;
    if (!mayStay) return;
    await sleep(LEAST_PAUSE_MS);
  }
}
