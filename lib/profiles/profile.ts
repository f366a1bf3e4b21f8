import type { LanguageId } from '@/judge/contract/language';
import { can } from '../access/policy';
import { isRanked } from '../access/roles';
import { SITE_WIDE } from '../access/site-wide';
import { requirePeopleVisible } from '../accounts/visibility';
import { isNameValid, usernameKey } from '../base/credentials';
import { Refusal } from '../base/refusal';
import { readSiteSettings } from '../db/site-settings';
import type { CatalogueEntry } from '../problems/catalogue';
import { readSeen } from '../problems/list';
import { inLocale, type Reader } from '../problems/problems';
import type { Profile } from '../schemas';
import type { Services } from '../services';
import { totalOf } from '../standings/totals';
import { activityOf } from './activity';
import { readTopics } from './topics';

interface Attempt {
  problemId: number;
  language: LanguageId;
  createdAt: Date;
  verdict: string | null;
}

function countLanguages(attempts: Attempt[]): Profile['languages'] {
  return [...new Set(attempts.map(({ language }) => language))]
    .map((language) => {
      const written = attempts.filter((attempt) => attempt.language === language);
      const accepted = written.filter(({ verdict }) => verdict === 'AC');
      const solved = new Set(accepted.map(({ problemId }) => problemId)).size;
      return { language, submissions: written.length, solved };
    })
    .sort((a, b) => b.solved - a.solved || b.submissions - a.submissions);
}

/** It scores what the leaderboard does, and names open problems only, whoever reads it. */
export async function readProfile(
  services: Services,
  name: string,
  { person, locale }: Reader,
): Promise<Profile> {
  const { db } = services;
  await requirePeopleVisible(services, person);
  const user = isNameValid(name)
    ? await db.user.findUnique({
        where: { username: usernameKey(name) },
        include: {
          standings: {
            where: { judged: { gt: 0 }, problem: SITE_WIDE },
            include: { problem: { select: { points: true } } },
          },
        },
      })
    : null;
  if (!user || !can(person, 'seeProfile', user))
    throw new Refusal(404, 'noSuchAccount', { params: { name } });

  const problems = await readSeen(db, null);
  const standings = new Map(user.standings.map((standing) => [standing.problemId, standing]));
  const nameOf = ({ slug, titles }: CatalogueEntry) => ({
    slug,
    title: inLocale(titles, locale).title,
  });
  const solved = problems.flatMap((problem) => {
    const solvedAt = standings.get(problem.id)?.solvedAt;
    return solvedAt ? { ...nameOf(problem), solvedAt: solvedAt.toISOString() } : [];
  });
  const total = totalOf(user.standings);

  const open = new Set(problems.map(({ id }) => id));
  const everyAttempt = await db.$queryRaw<Attempt[]>`
    SELECT s."problemId", s."language", s."createdAt", j."verdict"
    FROM "Submission" s LEFT JOIN "Judgement" j ON j."id" = s."currentId"
    WHERE s."userId" = ${user.id} AND NOT s."isSealed"`;
  const attempts = everyAttempt.filter(({ problemId }) => open.has(problemId));
  const submittedAt = attempts.map(({ createdAt }) => createdAt);
  const { timeZone } = await readSiteSettings(db);
  return {
    username: user.name,
    createdAt: user.createdAt.toISOString(),
    isPublic: isRanked(user),
    points: total?.points ?? 0,
    solvedCount: total?.solved ?? 0,
    solved,
    tried: problems.filter(({ id }) => standings.get(id)?.solvedAt === null).map(nameOf),
    ...(await readTopics(db, problems, { id: user.id, standings }, person)),
    languages: countLanguages(attempts),
    timeZone,
    ...activityOf(submittedAt, timeZone),
  };
}
