// Which sets a class's grades come from, and what each is worth.
import sumBy from 'lodash/sumBy.js';
import type { Queries } from '../db/database';
import type { Prisma, Problem, ProblemSet } from '../db/generated/client';

type GradedProblem = Pick<Problem, 'id' | 'slug' | 'state' | 'points'>;

export interface GradedSet extends ProblemSet {
  /** Those that count, in the set's order. */
  problems: GradedProblem[];
  leftOut: GradedProblem[];
  maxScore: number;
}

/**
 * Nobody can solve a draft or an archived problem, so it is worth nothing. One that the class has
 * worked on keeps counting: tidying the list of problems must not move grades.
 */
async function isCounted(db: Queries, set: ProblemSet, problem: GradedProblem): Promise<boolean> {
  if (problem.state === 'published') return true;
  const work = await db.submission.findFirst({
    where: {
      problemId: problem.id,
      createdAt: { gte: set.opensAt },
      user: { memberships: { some: { classId: set.classId ?? 0, role: 'learner' } } },
    },
    select: { id: true },
  });
  return work !== null;
}

/** In the order of their opening. */
export async function readGradedSets(
  db: Queries,
  where: Prisma.ProblemSetWhereInput,
): Promise<GradedSet[]> {
  const select = { problem: { select: { id: true, slug: true, state: true, points: true } } };
  const rows = await db.problemSet.findMany({
    where,
    include: { problems: { select, orderBy: { position: 'asc' } } },
    orderBy: [{ opensAt: 'asc' }, { id: 'asc' }],
  });
  const sets: GradedSet[] = [];
  for (const { problems: places, ...set } of rows) {
    const problems: GradedProblem[] = [];
    const leftOut: GradedProblem[] = [];
    for (const { problem } of places)
      ((await isCounted(db, set, problem)) ? problems : leftOut).push(problem);
    sets.push({ ...set, problems, leftOut, maxScore: sumBy(problems, 'points') });
  }
  return sets;
}
