// How a person's own problems are marked for them. Standings say it, but for exams: sealed work is in
// none, and earlier work must not show.
import type { Asker } from '../access/facts';
import type { Queries } from '../db/database';
import type { ProblemSummary } from '../schemas';
import { readWithheldIds } from './set-facts';

export type Status = ProblemSummary['status'];

/** By the problem's id. One that is untried is left out. */
export async function readOwnStatuses(
  db: Queries,
  person: Asker,
  problemIds?: number[],
): Promise<Map<number, Status>> {
  if (!person) return new Map();
  const own = { userId: person.id, problemId: { in: problemIds } };
  const inExam = await readWithheldIds(db, person, 'earlierWork');
  // Before the standings, so that work that is unsealed in between is in one of the two.
  const sealed = await db.submission.findMany({
    where: { ...own, isSealed: true },
    select: { problemId: true, current: { select: { verdict: true } } },
  });
  const standings = await db.standing.findMany({
    where: { ...own, judged: { gt: 0 } },
    select: { problemId: true, solvedAt: true },
  });

  const statuses = new Map<number, Status>();
  function note(problemId: number, isSolved: boolean): void {
    if (statuses.get(problemId) !== 'solved')
      statuses.set(problemId, isSolved ? 'solved' : 'tried');
  }
  for (const { problemId, solvedAt } of standings)
    if (!inExam.has(problemId)) note(problemId, solvedAt !== null);
  for (const { problemId, current } of sealed)
    if (current && current.verdict !== 'IE') note(problemId, current.verdict === 'AC');
  return statuses;
}
