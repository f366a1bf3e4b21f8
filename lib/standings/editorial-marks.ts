import type { Queries } from '../db/database';

type IsMarked = (userId: string, problemId: number, submittedAt: Date | null) => boolean;

/** Tells whether what one of these people submitted at some time came after they read the editorial. */
export async function readEditorialMarks(
  db: Queries,
  userIds: string[],
  problemIds?: number[],
): Promise<IsMarked> {
  const openings = await db.editorialOpening.findMany({
    where: { userId: { in: userIds }, problemId: { in: problemIds } },
  });
  const times = new Map(
    openings.map((each) => [`${each.userId} ${each.problemId}`, each.openedAt]),
  );
  return (userId, problemId, submittedAt) => {
    const openedAt = times.get(`${userId} ${problemId}`);
    return openedAt !== undefined && submittedAt !== null && openedAt < submittedAt;
  };
}
