import { Prisma } from '../db/generated/client';
import type { Bench } from '../problems/bench';

async function countJudgedOn(
  { services, problemId }: Bench,
  versions: Prisma.Sql,
): Promise<number> {
  const [{ count }] = await services.db.$queryRaw<{ count: bigint | number }[]>`
    SELECT COUNT(*) AS "count" FROM "Submission"
    WHERE "problemId" = ${problemId} AND "judgedOn" IN (
      SELECT "id" FROM "ProblemVersion" WHERE "problemId" = ${problemId} AND ${versions}
    )`;
  return Number(count);
}

/** How many verdicts are from a version that would judge differently. */
export function countOutdated(bench: Bench): Promise<number> {
  return countJudgedOn(bench, Prisma.sql`"digest" <> ${bench.version.digest}`);
}

/** How many verdicts a change to the problem's judging would outdate. */
export function countUpToDate(bench: Bench): Promise<number> {
  return countJudgedOn(bench, Prisma.sql`"digest" = ${bench.version.digest}`);
}
