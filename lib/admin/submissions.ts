import { usernameKey } from '../accounts/credentials';
import type { OwnedSubmission, SubmissionFilters } from '../api/schemas';
import type { Queries } from '../db/database';
import { type Page, toPage } from '../paging';
import type { Services } from '../services';
import { summariseSubmissions, SUMMARY_RELATIONS } from '../submissions/read';

/** The ids of a page and one more. Names become ids first, so that an index gives the order. */
async function findIds(
  db: Queries,
  { user, problem: slug, language, verdict, limit, cursor }: SubmissionFilters,
): Promise<number[]> {
  const owner = user
    ? await db.user.findUnique({ where: { username: usernameKey(user) } })
    : undefined;
  const problem = slug ? await db.problem.findUnique({ where: { slug } }) : undefined;
  if (owner === null || problem === null) return [];
  const where = { userId: owner?.id, problemId: problem?.id, language };

  if (verdict && !owner) {
    const judgements = await db.judgement.findMany({
      where: { verdict, submissionId: { lt: cursor }, currentOf: { ...where, id: { gt: 0 } } },
      select: { submissionId: true },
      orderBy: { submissionId: 'desc' },
      take: limit + 1,
    });
    return judgements.map(({ submissionId }) => submissionId);
  }
  const submissions = await db.submission.findMany({
    where: { ...where, id: { lt: cursor }, current: verdict && { verdict } },
    select: { id: true },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  return submissions.map(({ id }) => id);
}

/** Everyone's submissions, newest first. */
export async function browseSubmissions(
  { db }: Services,
  filters: SubmissionFilters,
): Promise<Page<OwnedSubmission>> {
  const rows = await db.$transaction(async (transaction) =>
    transaction.submission.findMany({
      where: { id: { in: await findIds(transaction, filters) } },
      include: { ...SUMMARY_RELATIONS, user: { select: { name: true } } },
      orderBy: { id: 'desc' },
    }),
  );
  const summaries = await summariseSubmissions(db, rows);
  const owned = summaries.map((summary, index) => ({
    ...summary,
    username: rows[index].user.name,
  }));
  return toPage(owned, filters.limit, ({ id }) => id);
}
