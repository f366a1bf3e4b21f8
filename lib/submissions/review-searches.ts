import chunk from 'lodash/chunk.js';
import differenceBy from 'lodash/differenceBy.js';
import { languagesOf } from '@/judge/jobs';
import type { Database } from '../db/database';
import type { Submission } from '../db/generated/client';
import { isQueueFull } from '../jobs/job-rows';
import { canSearch } from '../problems/programs';
import { currentVersion } from '../problems/versions';
import { JOB_PREFIX, jobOf, programOf, SEARCH_PRIORITIES, showsFailedTests } from './searches';

const BATCH = 200;

/**
 * For staff who look at many failures of one problem. These go behind all judging, rejudges too, and
 * use up nobody's turn. Returns whether the problem can be searched. A full queue takes none for now.
 */
export async function enqueueReviewSearches(
  db: Database,
  problemId: number,
  failed: (Submission & { current: { id: string } })[],
): Promise<boolean> {
  const version = await currentVersion(db, problemId);
  const hasInputs = canSearch(version) || (await showsFailedTests(db, { problemId }));
  const job = hasInputs && (await jobOf(db, { problemId, version }, programOf(failed[0])));
  if (!job) return false;
  const priority = SEARCH_PRIORITIES.forReview;
  for (const batch of chunk(failed, BATCH)) {
    await db.$transaction(async (transaction) => {
      if (await isQueueFull(transaction, priority)) return;
      const ids = batch.map(({ current }) => current.id);
      const unsearched = await transaction.judgement.findMany({
        where: { id: { in: ids }, search: null },
        select: { id: true },
      });
      const queued = await transaction.job.findMany({
        where: { id: { in: ids.map((id) => JOB_PREFIX + id) } },
        select: { id: true },
      });
      const data = batch
        .filter(({ current }) => unsearched.some(({ id }) => id === current.id))
        .map((submission) => ({
          ...{ id: JOB_PREFIX + submission.current.id, kind: 'search', priority, turn: 0 },
          needs: languagesOf({ ...job, program: programOf(submission) }).join(),
          ...{ submissionId: submission.id, versionId: version.id },
        }));
      await transaction.job.createMany({ data: differenceBy(data, queued, 'id') });
    });
  }
  return true;
}
