import { cutOffOf, type SetWindow } from '../access/windows';
import type { Attempt } from '../standings/attempts';
import type { Cell } from '../standings/cell';
import { standingsOf } from '../standings/compute';
import { FIRST_SOLVE, solvesAmong } from '../standings/rules/first-solve';

export type SetCell = Cell & { state: 'solved' | 'late' | 'tried' };

/** One person's row of a set. A solve is late if the standings at the due time do not have it. */
export function cellsIn(
  set: Pick<SetWindow, 'dueAt'>,
  attempts: (Attempt | null)[],
): (SetCell | null)[] {
  const solves = solvesAmong(attempts.filter((attempt) => attempt !== null));
  const inTime = standingsOf(solves, FIRST_SOLVE, { cutOff: cutOffOf(set) }).at(0)?.results;
  return attempts.map((attempt) => {
    if (!attempt) return null;
    const { problemId, solvedAt, tries, afterEditorial } = attempt;
    if (!solvedAt) return { state: 'tried', tries, afterEditorial };
    return { state: inTime?.get(problemId)?.solvedAt ? 'solved' : 'late', tries, afterEditorial };
  });
}
