// A class's table of learners by sets.
import { setImmediate } from 'node:timers/promises';
import { usernameKey } from '../base/credentials';
import { sliceOf } from '../base/paging';
import type { Queries } from '../db/database';
import type {
  Grade,
  Gradebook,
  GradeColumn,
  GradedLearner,
  GradeRow,
  PeopleQuery,
} from '../schemas';
import { readSetResults } from '../sets/results';
import { inParts } from '../standings/csv';
import { type GradedSet, readGradedSets } from './graded-sets';
import { gradeOf, type Learner, totalOf } from './grades';

type ListedLearner = Learner & { shown: GradedLearner };

/** Unlike on a board, one who is suspended keeps their row. */
async function listLearners(db: Queries, classId: number): Promise<ListedLearner[]> {
  const members = await db.membership.findMany({
    where: { classId, role: 'learner' },
    include: { user: { select: { name: true, suspendedAt: true } } },
    orderBy: { user: { username: 'asc' } },
  });
  return members.map(({ userId, joinedAt, studentNumber, fullName, user }) => ({
    userId,
    joinedAt,
    shown: { username: user.name, studentNumber, fullName, isSuspended: user.suspendedAt !== null },
  }));
}

function toColumn({
  id,
  title,
  kind,
  weight,
  maxScore,
  problems,
  leftOut,
}: GradedSet): GradeColumn {
  const unpublished = [...problems, ...leftOut]
    .filter(({ state }) => state !== 'published')
    .map((problem) => ({ slug: problem.slug, isCounted: problems.includes(problem) }));
  return { id, title, kind, weight, maxScore, unpublished };
}

async function toRows(
  db: Queries,
  sets: GradedSet[],
  learners: ListedLearner[],
): Promise<GradeRow[]> {
  const now = new Date();
  const userIds = learners.map(({ userId }) => userId);
  const overrides = await db.gradeOverride.findMany({
    where: { setId: { in: sets.map(({ id }) => id) }, userId: { in: userIds } },
  });
  const byCell = new Map(overrides.map((row) => [`${row.setId} ${row.userId}`, row]));
  const columns: Grade[][] = [];
  for (const set of sets) {
    const results = await readSetResults(db, set, userIds);
    columns.push(
      learners.map((learner) => {
        const override = byCell.get(`${set.id} ${learner.userId}`);
        return gradeOf(set, learner, { results, override, now });
      }),
    );
    // SQLite's calls block the server, so other requests get their turn between the sets.
    await setImmediate();
  }
  return learners.map(({ shown }, index) => {
    const grades = columns.map((column) => column[index]);
    return { ...shown, ...totalOf(sets, grades), sets: grades };
  });
}

/** The search is for part of an account's name, a full name or a student number. */
export async function readGradebook(
  db: Queries,
  classId: number,
  { search = '', ...page }: PeopleQuery,
): Promise<Gradebook> {
  const sets = await readGradedSets(db, { classId });
  const learners = await listLearners(db, classId);
  const found = learners.filter(({ shown: { username, fullName, studentNumber } }) =>
    [username, fullName, studentNumber].some((text) =>
      usernameKey(text).includes(usernameKey(search)),
    ),
  );
  const { items, next } = sliceOf(found, page);
  return {
    sets: sets.map(toColumn),
    items: await inParts(items, (part) => toRows(db, sets, part)),
    next,
    learners: learners.length,
  };
}
