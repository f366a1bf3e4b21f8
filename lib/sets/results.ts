// What people's submissions come to in a set. Nothing of it is stored, so a rejudge, a moved due time
// and an extension apply at once.
import groupBy from 'lodash/groupBy.js';
import memoize from 'lodash/memoize.js';
import type { SetFacts } from '../access/facts';
import { ownWindowOf } from '../access/windows';
import { countsIn } from '../access/work-rules';
import type { Queries } from '../db/database';
import { Prisma, type ProblemSet } from '../db/generated/client';
import { toSetFacts } from '../problems/set-facts';
import type { Cell } from '../standings/cell';
import { type Judged, type Owned, resultOf } from '../standings/compute';
import { readEditorialMarks } from '../standings/editorial-marks';
import { FIRST_SOLVE } from '../standings/rules/first-solve';

export { countsIn };

const DAY_MS = 86_400_000;

export interface Work extends Judged {
  submissionId: number;
  language: string;
}

export interface SetResult extends Cell {
  state: 'solved' | 'late' | 'tried';
  /** Of the problem's points, from 0 to 1. */
  share: number;
  /** The one that solved it, or else the last that counts. */
  submissionId: number;
  submittedAt: Date;
}

type Grading = Pick<ProblemSet, 'countsEarlierWork' | 'latePenaltyPercent' | 'isPenaltyDaily'>;

/** A set as it is for one person. */
export type OwnSet = SetFacts & Grading;

/** Each day that has begun counts as a whole one. */
function shareWhenLate({ latePenaltyPercent, isPenaltyDaily }: Grading, lateMs: number): number {
  const times = isPenaltyDaily ? Math.floor(lateMs / DAY_MS) + 1 : 1;
  return Math.max(0, 100 - latePenaltyPercent * times) / 100;
}

/** One person's judged submissions to one problem, oldest first. Null if none of them counts. */
export function resultIn(set: OwnSet, works: Work[]): Omit<SetResult, 'afterEditorial'> | null {
  const counted = works.filter((work) => work.verdict !== 'IE' && countsIn(set, work));
  const { solvedAt, tries } = resultOf(counted, FIRST_SOLVE);
  const decisive = counted.find(({ verdict }) => verdict === 'AC') ?? counted.at(-1);
  if (!decisive) return null;
  const shown = { tries, submissionId: decisive.submissionId, submittedAt: decisive.submittedAt };
  if (!solvedAt) return { ...shown, state: 'tried', share: 0 };
  const { end } = ownWindowOf(set);
  if (end === null || solvedAt < end) return { ...shown, state: 'solved', share: 1 };
  return { ...shown, state: 'late', share: shareWhenLate(set, +solvedAt - +end) };
}

/** These people's judged submissions to the problems of these sets, oldest first. */
export function readWorks(
  db: Queries,
  setIds: number[],
  userIds: string[],
): Promise<(Work & Owned)[]> {
  return db.$queryRaw<(Work & Owned)[]>`
    SELECT s."id" AS "submissionId", s."userId", s."problemId", s."createdAt" AS "submittedAt",
      s."language", j."verdict"
    FROM "Submission" s JOIN "Judgement" j ON j."id" = s."currentId"
    WHERE s."userId" IN (${Prisma.join(['', ...userIds])})
      AND s."problemId" IN (
        SELECT p."problemId" FROM "SetProblem" p WHERE p."setId" IN (${Prisma.join([0, ...setIds])}))
    ORDER BY s."createdAt", s."id"`;
}

export interface SetResults {
  ownSetOf(userId: string): OwnSet;
  resultOf(userId: string, problemId: number): SetResult | null;
}

/** For a page of people at a time. */
export async function readSetResults(
  db: Queries,
  set: ProblemSet,
  userIds: string[],
): Promise<SetResults> {
  const where = { setId: set.id, userId: { in: userIds } };
  const extensions = await db.extension.findMany({ where });
  const sittings = await db.sitting.findMany({ where });
  const isMarked = await readEditorialMarks(db, userIds);
  const rows = await readWorks(db, [set.id], userIds);
  const works = groupBy(rows, ({ userId, problemId }) => `${userId} ${problemId}`);

  const ownSetOf = memoize((userId: string): OwnSet => {
    const isOwn = (row: { userId: string }) => row.userId === userId;
    const own = { extensions: extensions.filter(isOwn), sittings: sittings.filter(isOwn) };
    return { ...set, ...toSetFacts({ ...set, ...own }) };
  });
  return {
    ownSetOf,
    resultOf(userId, problemId) {
      const result = resultIn(ownSetOf(userId), works[`${userId} ${problemId}`] ?? []);
      if (!result) return null;
      const solvedAt = result.state === 'tried' ? null : result.submittedAt;
      return { ...result, afterEditorial: isMarked(userId, problemId, solvedAt) };
    },
  };
}
