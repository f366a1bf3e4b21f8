import type { Person } from '../accounts/accounts';
import type { NewSubmission } from '../api/schemas';
import { storeBlob } from '../db/blobs';
import { findProblem } from '../problems/problems';
import { currentVersion } from '../problems/versions';
import { requireLanguage } from '../queue/availability';
import { enqueue } from '../queue/job-rows';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { needsOf } from './judgements';
import { checkSource } from './source';

/** Stores a submission together with its job, so that one that is acknowledged is always judged. */
export async function submit(
  services: Services,
  person: Person,
  { problem, language, source }: NewSubmission,
): Promise<number> {
  const { db, limits, scheduler } = services;
  checkSource(source);
  const { id: problemId } = await findProblem(services, problem, person);
  requireLanguage(services, language);
  limits.judging.take(person.id);

  const userId = person.id;
  const sourceHash = await storeBlob(db, source);
  const submissionId = await db.$transaction(async (transaction) => {
    const version = await currentVersion(transaction, problemId);
    if (version.tests.length === 0) throw new Refusal(422, 'noTests');
    const { id } = await transaction.submission.create({
      data: { userId, problemId, language, sourceHash },
    });
    await enqueue(transaction, {
      kind: 'judge',
      userId,
      needs: needsOf(version, language),
      submissionId: id,
      versionId: version.id,
    });
    return id;
  });
  scheduler.wake();
  return submissionId;
}
