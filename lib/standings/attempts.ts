import type { Queries } from '../db/database';
import type { Owned } from './compute';
import { readEditorialMarks } from './editorial-marks';

/** How someone has fared on a problem that they have tried. */
export interface Attempt extends Owned {
  tries: number;
  solvedAt: Date | null;
  afterEditorial: boolean;
}

export type AttemptOf = (userId: string, problemId: number) => Attempt | null;

/** For the cells of a table of these people by problems: by all, unless some are named. */
export async function readAttempts(
  db: Queries,
  userIds: string[],
  problemIds?: number[],
): Promise<AttemptOf> {
  const standings = await db.standing.findMany({
    where: { userId: { in: userIds }, problemId: { in: problemIds }, tries: { gt: 0 } },
    select: { userId: true, problemId: true, tries: true, solvedAt: true },
  });
  const isMarked = await readEditorialMarks(db, userIds, problemIds);
  const attempts = new Map(
    standings.map(({ userId, problemId, tries, solvedAt }) => [
      `${userId} ${problemId}`,
      { userId, problemId, tries, solvedAt, afterEditorial: isMarked(userId, problemId, solvedAt) },
    ]),
  );
  return (userId, problemId) => attempts.get(`${userId} ${problemId}`) ?? null;
}
