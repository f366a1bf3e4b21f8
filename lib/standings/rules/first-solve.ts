// The rule of the leaderboard and of sets: a problem earns its points once, at its first `AC`.
import type { Judged, Owned, Rule, Terms } from '../compute';

export interface SolveResult {
  judged: number;
  accepted: number;
  solvedAt: Date | null;
  /** Up to and including the solve. */
  tries: number;
}

export interface PointsTotal {
  points: number;
  solved: number;
  reachedAt: Date;
}

/** A problem that was solved before the start earns nothing, even if it is solved again. */
export function isEarlier(solvedAt: Date, { start }: Terms): boolean {
  return start !== undefined && solvedAt < start;
}

export const FIRST_SOLVE: Rule<SolveResult, PointsTotal> = {
  resultOf(judgements) {
    const accepted = judgements.filter(({ verdict }) => verdict === 'AC');
    const solve = accepted.at(0);
    return {
      judged: judgements.length,
      accepted: accepted.length,
      solvedAt: solve?.submittedAt ?? null,
      tries: solve ? judgements.indexOf(solve) + 1 : judgements.length,
    };
  },

  totalOf(results, terms) {
    const solves = [...results]
      .flatMap(([problemId, { solvedAt }]) =>
        solvedAt && !isEarlier(solvedAt, terms)
          ? { solvedAt, points: terms.points?.get(problemId) ?? 0 }
          : [],
      )
      .sort((first, second) => first.solvedAt.getTime() - second.solvedAt.getTime());
    if (solves.length === 0) return null;
    return {
      points: solves.reduce((sum, { points }) => sum + points, 0),
      solved: solves.length,
      // A problem that is worth nothing must not cost a place.
      reachedAt: (solves.findLast(({ points }) => points > 0) ?? solves[0]).solvedAt,
    };
  },

  compare: (first, second) =>
    second.points - first.points || first.reachedAt.getTime() - second.reachedAt.getTime(),
};

/**
 * The judgements that decided these results. They give the same solves, totals and ranks as all
 * would, under any terms, so stored results can stand in for a site's worth of submissions.
 */
export function solvesAmong(
  results: (Owned & Pick<SolveResult, 'solvedAt'>)[],
): (Judged & Owned)[] {
  return results.flatMap(({ userId, problemId, solvedAt }) =>
    solvedAt ? { userId, problemId, submittedAt: solvedAt, verdict: 'AC' } : [],
  );
}
