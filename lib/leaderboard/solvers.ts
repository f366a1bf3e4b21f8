import { problemsSeenBy } from '../access/filters';
import type { Queries } from '../db/database';

/** By id, how many ranked people have solved each of these problems. One that has no boards is left out. */
export async function countSolvers(
  db: Queries,
  problemIds: number[],
): Promise<Map<number, number>> {
  const open = await db.problem.findMany({
    where: { id: { in: problemIds }, ...problemsSeenBy(null) },
    select: { id: true },
  });
  const groups = await db.standing.groupBy({
    by: ['problemId'],
    where: { problemId: { in: problemIds }, isRanked: true, solvedAt: { not: null } },
    _count: true,
  });
  const solvers = new Map(groups.map(({ problemId, _count }) => [problemId, _count]));
  return new Map(open.map(({ id }) => [id, solvers.get(id) ?? 0]));
}
