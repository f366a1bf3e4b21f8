import { hashOf } from '@/judge/host/hash';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import { storeBlob } from '../db/blobs';
import { requireLanguage } from '../jobs/availability';
import { enqueue } from '../jobs/job-rows';
import { findProblem } from '../problems/problems';
import { currentVersion } from '../problems/versions';
import type { NewSubmission } from '../schemas';
import type { Services } from '../services';
import { needsOf } from './judgements';
import { updateSeal } from './seals';
import { checkSource } from './source';

/**
 * Stores a submission together with its job, so that one that is acknowledged is always judged.
 * A request that repeats an earlier one's key gives that submission again.
 */
export async function submit(
  services: Services,
  person: Person,
  { problem, language, source }: NewSubmission,
  idempotencyKey: string | null = null,
): Promise<number> {
  const { db, limits, scheduler } = services;
  checkSource(source);
  const { id: problemId } = await findProblem(services, problem, person);
  requireLanguage(services, language);
  await limits.judging.take(person.id);

  const userId = person.id;
  const requestKey = idempotencyKey ? hashOf(idempotencyKey) : null;
  const sourceHash = await storeBlob(db, source);
  const submissionId = await db.$transaction(async (transaction) => {
    const earlier =
      requestKey && (await transaction.submission.findFirst({ where: { userId, requestKey } }));
    if (earlier) {
      if (
        earlier.problemId === problemId &&
        earlier.language === language &&
        earlier.sourceHash === sourceHash
      )
        return earlier.id;
      throw new Refusal(422, 'requestKeyReused');
    }
    const version = await currentVersion(transaction, problemId);
    if (version.tests.length === 0) throw new Refusal(422, 'noTests');
    checkSource(source, version.rules.limits.codeKb);
    const { id } = await transaction.submission.create({
      data: { userId, problemId, language, sourceHash, requestKey },
    });
    await updateSeal(transaction, id);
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
  services.events.publish('submissions');
  services.log.info({ submissionId, problem, language }, 'Submitted');
  return submissionId;
}
