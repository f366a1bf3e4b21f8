import type { MistakeReport } from '../api/schemas';
import type { Bench } from '../problems/bench';

interface Group {
  /** Empty if the search named no mistake, and null if there was no search. */
  mistake: string | null;
  submissions: bigint | number;
  people: bigint | number;
}

function tally(group?: Group): MistakeReport['unmatched'] {
  return { submissions: Number(group?.submissions ?? 0), people: Number(group?.people ?? 0) };
}

/**
 * Learners' submissions that stand as WA or RE, by the mistake that their hint named. A rejudge
 * starts no search, so the latest search of any of a submission's judgements counts.
 */
export async function countMistakes({
  services,
  problemId,
  version,
  locale,
}: Bench): Promise<MistakeReport> {
  const groups = await services.db.$queryRaw<Group[]>`
    SELECT "mistake", COUNT(*) AS "submissions", COUNT(DISTINCT "userId") AS "people"
    FROM (
      SELECT s."userId", (
        SELECT COALESCE(f."mistake", '') FROM "Judgement" h
        JOIN "Search" f ON f."judgementId" = h."id"
        WHERE h."submissionId" = s."id" ORDER BY h."createdAt" DESC LIMIT 1
      ) AS "mistake"
      FROM "Submission" s
      JOIN "User" u ON u."id" = s."userId" AND u."role" = 'learner'
      WHERE s."problemId" = ${problemId}
        AND (SELECT j."verdict" FROM "Judgement" j WHERE j."id" = s."currentId") IN ('WA', 'RE')
    ) AS "wrong"
    GROUP BY "mistake"
    ORDER BY "people" DESC, "submissions" DESC, "mistake"`;

  const mistakes = groups.flatMap((group) => {
    if (!group.mistake) return [];
    const hints = version.programs.wrong.find(({ name }) => name === group.mistake)?.hint ?? {};
    const hint = hints[locale] ?? Object.values(hints).at(0) ?? null;
    return [{ name: group.mistake, hint, ...tally(group) }];
  });
  return {
    mistakes,
    unmatched: tally(groups.find(({ mistake }) => mistake === '')),
    unsearched: tally(groups.find(({ mistake }) => mistake === null)),
  };
}
