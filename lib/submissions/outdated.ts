import { Prisma } from '../db/generated/client';
import type { OpenProblem } from '../problems/open-problem';

async function countJudgedOn(
  { services, problemId }: OpenProblem,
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
export function countOutdated(opened: OpenProblem): Promise<number> {
  return countJudgedOn(opened, Prisma.sql`"digest" <> ${opened.version.digest}`);
}

/** How many verdicts a change to the problem's judging would outdate. */
export function countUpToDate(opened: OpenProblem): Promise<number> {
  return countJudgedOn(opened, Prisma.sql`"digest" = ${opened.version.digest}`);
}
