// Derives all that boards and lists read from current verdicts. Nothing is ever counted up or down,
// so nothing can drift.
import * as policy from '../access/policy';
import type { Queries } from '../db/database';
import { type Measured, replaceBests } from './bests';
import { recomputeTotals } from './totals';

interface Owner {
  id: string;
  username: string;
  isRanked: boolean;
}

async function findOwner(transaction: Queries, id: string): Promise<Owner | null> {
  const user = await transaction.user.findUnique({
    where: { id },
    select: { username: true, role: true, suspendedAt: true },
  });
  return user && { id, username: user.username, isRanked: policy.isRanked(user) };
}

/** Stores a standing and the bests that go with it. Returns whether the time of the solve changed. */
async function deriveStanding(
  transaction: Queries,
  { id: userId, isRanked }: Owner,
  problemId: number,
): Promise<boolean> {
  const judged = await transaction.$queryRaw<(Measured & { verdict: string })[]>`
    SELECT s."id", s."language", s."createdAt", b."size" AS "sourceBytes",
      j."verdict", j."cpuMs", j."memoryKb", j."sandbox"
    FROM "Submission" s
    JOIN "Judgement" j ON j."id" = s."currentId"
    JOIN "Blob" b ON b."hash" = s."sourceHash"
    WHERE s."userId" = ${userId} AND s."problemId" = ${problemId} AND j."verdict" <> 'IE'
    ORDER BY s."createdAt", s."id"`;
  const accepted = judged.filter(({ verdict }) => verdict === 'AC');
  const solve = accepted.at(0);
  const standing = {
    judged: judged.length,
    accepted: accepted.length,
    solvedAt: solve?.createdAt ?? null,
    tries: solve ? judged.indexOf(solve) + 1 : judged.length,
    isRanked,
  };

  const key = { userId, problemId };
  const where = { userId_problemId: key };
  const before = await transaction.standing.findUnique({ where });
  await transaction.standing.upsert({ where, create: { ...key, ...standing }, update: standing });
  if (solve || before?.solvedAt) await replaceBests(transaction, key, isRanked ? accepted : []);
  return before?.solvedAt?.getTime() !== standing.solvedAt?.getTime();
}

async function recomputeCounts(transaction: Queries, problemId: number): Promise<void> {
  const { _sum } = await transaction.standing.aggregate({
    where: { problemId, isRanked: true },
    _sum: { judged: true, accepted: true },
  });
  const counts = { judged: _sum.judged ?? 0, accepted: _sum.accepted ?? 0 };
  await transaction.problemCounts.upsert({
    where: { problemId },
    create: { problemId, ...counts },
    update: counts,
  });
}

/** For the transaction that changes a current verdict. Returns whether a board may have changed. */
export async function recomputeStanding(
  transaction: Queries,
  userId: string,
  problemId: number,
): Promise<boolean> {
  const owner = await findOwner(transaction, userId);
  if (!owner) return false;
  const solveChanged = await deriveStanding(transaction, owner, problemId);
  if (!owner.isRanked) return false;
  if (solveChanged) await recomputeTotals(transaction, owner);
  await recomputeCounts(transaction, problemId);
  return true;
}

/** For the transaction that changes someone's role or suspension, or that has deleted them. */
export async function recomputePerson(transaction: Queries, userId: string): Promise<void> {
  const owner = await findOwner(transaction, userId);
  if (!owner) {
    // Their rows are gone, and with them the knowledge of which problems they had tried.
    for (const { problemId } of await transaction.problemCounts.findMany())
      await recomputeCounts(transaction, problemId);
    return;
  }
  for (const { problemId } of await transaction.standing.findMany({ where: { userId } })) {
    await deriveStanding(transaction, owner, problemId);
    await recomputeCounts(transaction, problemId);
  }
  await recomputeTotals(transaction, owner);
}
