// The search for a counterexample that follows a judgement of WA or RE, as a job in the queue.
import {
  type Data,
  languagesOf,
  type Program,
  type SearchJob,
  type SearchResult,
} from '@/judge/contract/job';
import type { LanguageId } from '@/judge/contract/language';
import { hasInputSpec } from '@/judge/contract/spec';
import { storeBlob } from '../db/blobs';
import type { Database, Queries } from '../db/database';
import type { Judgement, Submission } from '../db/generated/client';
import { answeringOf, canSearch } from '../problems/programs';
import { inJudgingOrder, type Version, versionById } from '../problems/versions';
import { enqueue, isQueueFull, type JobRow } from '../queue/job-rows';
import type { JudgementDetails } from './judgements';
import { singleFileProgram } from './source';

const JOB_PREFIX = 'search-';

/** The verdicts that a counterexample can explain. */
export function isWrong(verdict: string): boolean {
  return verdict === 'WA' || verdict === 'RE';
}

/** Null if the problem gives no way to search. */
export function searchJobOf(
  version: Version,
  program: Program,
  failedInput?: Data,
): SearchJob | null {
  const { reference, generator, validators, wrong } = version.programs;
  if (!reference || !canSearch(version)) return null;
  const mistakes = wrong
    .filter(({ verdict }) => verdict !== 'TLE')
    .map(({ name, language, files }) => ({ name, program: { language, files } }));
  const specIsEnough = hasInputSpec(version.rules) && validators.length === 0;
  return {
    kind: 'search',
    ...answeringOf(version),
    program,
    reference,
    generator: specIsEnough ? undefined : generator,
    mistakes,
    failedInput,
  };
}

function programOf({ language, sourceHash }: Submission): Program {
  return singleFileProgram(language as LanguageId, { hash: sourceHash });
}

/** Returns whether a search is queued now. A full queue does without, until someone asks again. */
export async function enqueueSearch(
  transaction: Queries,
  submission: Submission,
  { id: judgementId, verdict, versionId }: Pick<Judgement, 'id' | 'verdict' | 'versionId'>,
): Promise<boolean> {
  if (!isWrong(verdict)) return false;
  const id = JOB_PREFIX + judgementId;
  if ((await transaction.job.count({ where: { id } })) > 0) return true;
  if (await isQueueFull(transaction, 'search')) return false;
  const job = searchJobOf(await versionById(transaction, versionId), programOf(submission));
  if (!job) return false;
  await enqueue(transaction, {
    id,
    kind: 'search',
    userId: submission.userId,
    needs: languagesOf(job),
    submissionId: submission.id,
    versionId,
  });
  return true;
}

export async function buildSearchJob(db: Database, { id }: JobRow): Promise<SearchJob> {
  const { submission, versionId, details } = await db.judgement.findUniqueOrThrow({
    where: { id: id.slice(JOB_PREFIX.length) },
    include: { submission: true },
  });
  const version = await versionById(db, versionId);
  const failed = inJudgingOrder(version.tests).at(
    (JSON.parse(details) as JudgementDetails).tests.length - 1,
  );
  const job = searchJobOf(version, programOf(submission), failed && { hash: failed.inputHash });
  if (!job) throw new Error(`The search ${id} was queued for a problem that has none`);
  return job;
}

/** Searches can end in any order, and a rejudge starts none. */
async function copyLatestMistake(transaction: Queries, submissionId: number): Promise<void> {
  const { search } = await transaction.judgement.findFirstOrThrow({
    where: { submissionId, search: { isNot: null } },
    orderBy: { createdAt: 'desc' },
    select: { search: { select: { mistake: true } } },
  });
  await transaction.submission.update({
    where: { id: submissionId },
    data: { mistake: search?.mistake ?? '' },
  });
}

/** Ends a search's job. The result is null if the judge failed on it for good. */
export async function storeSearch(
  db: Database,
  jobId: string,
  result: SearchResult | null,
): Promise<void> {
  const resultHash = await storeBlob(db, JSON.stringify(result));
  await db.$transaction(async (transaction) => {
    if ((await transaction.job.deleteMany({ where: { id: jobId } })).count === 0) return;
    const judgementId = jobId.slice(JOB_PREFIX.length);
    const { judgement } = await transaction.search.create({
      data: { judgementId, resultHash, mistake: result?.mistake },
      select: { judgement: { select: { submissionId: true } } },
    });
    await copyLatestMistake(transaction, judgement.submissionId);
  });
}
