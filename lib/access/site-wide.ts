// Which problems are the whole site's, and so count on its leaderboard. It depends on no time:
// nobody can solve a problem before its set opens.
import { Prisma } from '../db/generated/client';

export const SITE_WIDE = {
  state: 'published',
  OR: [
    { isReleased: true },
    { needsRelease: false, sets: { none: {} }, releases: { none: {} } },
    { sets: { some: { set: { classId: null } } } },
  ],
} satisfies Prisma.ProblemWhereInput;

/** `SITE_WIDE`. */
export const SITE_WIDE_IDS = Prisma.sql`
  SELECT w."id" FROM "Problem" w WHERE w."state" = 'published' AND (
    w."isReleased"
    OR NOT w."needsRelease" AND w."id" NOT IN (
      SELECT h."problemId" FROM "SetProblem" h UNION SELECT r."problemId" FROM "ClassRelease" r)
    OR w."id" IN (
      SELECT h."problemId" FROM "SetProblem" h JOIN "ProblemSet" e ON e."id" = h."setId"
      WHERE e."classId" IS NULL))`;
