// The search for a counterexample that follows a judgement of WA or RE, as a job in the queue.
import {
  type Data,
  languagesOf,
  type Program,
  type SearchJob,
  type SearchResult,
} from '@/judge/contract/job';
import type { LanguageId } from '@/judge/contract/language';
import { storeBlob } from '../db/blobs';
import type { Database, Queries } from '../db/database';
import type { Judgement, Submission } from '../db/generated/client';
import { judgingOf } from '../problems/programs';
import { inJudgingOrder, type Version, versionById } from '../problems/versions';
import { enqueue, isQueueFull, type JobRow } from '../queue/job-rows';
import type { JudgementDetails } from './judgements';
import { singleFileProgram } from './source';

const JOB_PREFIX = 'search-';

export function searchJobOf(version: Version, program: Program, failedInput?: Data): SearchJob {
  const { reference, wrong } = version.programs;
  const mistakes = wrong.map(({ name, language, files }) => ({
    name,
    program: { language, files },
  }));
  return { kind: 'search', ...judgingOf(version), program, reference, mistakes, failedInput };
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
  if (verdict !== 'WA' && verdict !== 'RE') return false;
  const id = JOB_PREFIX + judgementId;
  if ((await transaction.job.count({ where: { id } })) > 0) return true;
  if (await isQueueFull(transaction, 'search')) return false;
  const needs = languagesOf(
    searchJobOf(await versionById(transaction, versionId), programOf(submission)),
  );
  await enqueue(transaction, {
    id,
    kind: 'search',
    userId: submission.userId,
    needs,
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
  return searchJobOf(version, programOf(submission), failed && { hash: failed.inputHash });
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
    await transaction.search.create({
      data: { judgementId, resultHash, mistake: result?.mistake },
    });
  });
}
