import { STAFF_IDS } from '../access/filters';
import type { OpenProblem } from '../problems/open-problem';
import type { MistakeReport } from '../schemas';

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
}: OpenProblem): Promise<MistakeReport> {
  const groups = await services.db.$queryRaw<Group[]>`
    SELECT "mistake", COUNT(*) AS "submissions", COUNT(DISTINCT "userId") AS "people"
    FROM "Submission"
    WHERE "problemId" = ${problemId} AND "isWrong" = true
      AND "userId" NOT IN (${STAFF_IDS})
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
